<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-feast" tilewidth="760" tileheight="800" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="280" height="440" source="kitchen/feast/red-candle.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="280" height="440" source="kitchen/feast/blue-candle.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="7" />
   <property name="motion_seconds" type="float" value="1.4" />
   <property name="poke" value="pop" />
   <property name="poke_when" value="near" />
   <property name="sound" value="puff" />
   <property name="throws" value="steam" />
   <property name="light" value="#ffd98c" />
  </properties>
  <image width="70" height="100" source="kitchen/feast/flame.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="pop" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="130" height="150" source="kitchen/feast/strawberry-cream.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="110" height="160" source="kitchen/feast/party-hat.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="motion_size" type="float" value="6" />
   <property name="poke" value="squash" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="120" height="190" source="kitchen/feast/custard-drip.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="100" source="kitchen/feast/filling.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#e0f4ff" />
   <property name="light_at" value="330,480" />
   <property name="light_radius" type="float" value="480" />
  </properties>
  <image width="760" height="800" source="kitchen/feast/open-fridge.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="480" height="440" source="kitchen/feast/stool.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="4" />
   <property name="pivot" value="240,230" />
   <property name="poke" value="stay" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="480" height="360" source="kitchen/feast/cat.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="wall" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="16" />
   <property name="motion_seconds" type="float" value="2" />
  </properties>
  <image width="60" height="170" source="kitchen/feast/pendulum.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="90" source="kitchen/feast/icing.png" />
 </tile>
</tileset>
