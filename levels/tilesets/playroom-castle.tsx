<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-castle" tilewidth="860" tileheight="800" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="860" height="660" source="playroom/castle/keep.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="110" height="170" source="playroom/castle/pennant.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="110" height="250" source="playroom/castle/banner.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="glow" />
   <property name="motion_size" type="float" value="14" />
   <property name="light" value="#ffc070" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="240" height="240" source="playroom/castle/torch.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clank" />
  </properties>
  <image width="130" height="210" source="playroom/castle/knight.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="4" />
   <property name="poke" value="squash" />
   <property name="sound" value="purr" />
   <property name="throws" value="steam" />
  </properties>
  <image width="400" height="230" source="playroom/castle/dragon.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="800" source="playroom/castle/towers.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/castle/shield.png" />
 </tile>
</tileset>
