<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-rooftops" tilewidth="900" tileheight="1000" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="150" height="150" source="attic/rooftops/chimney-pots.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="creak" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="260" source="attic/rooftops/weathercock.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="hop" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="150" height="160" source="attic/rooftops/cat.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="80" source="attic/rooftops/dropped-loot.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="rustle" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="70" height="120" source="attic/rooftops/feather.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="380" source="attic/rooftops/nest.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="900" height="940" source="attic/rooftops/tree.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="1000" source="attic/rooftops/clock-tower.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="760" height="760" source="attic/rooftops/washing-line.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="50" />
   <property name="motion_seconds" type="float" value="15" />
  </properties>
  <image width="560" height="250" source="attic/rooftops/cloud.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="attic/rooftops/dormer.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="attic/rooftops/bear-at-the-window.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/rooftops/bullseye.png" />
 </tile>
</tileset>
