<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-flood" tilewidth="760" tileheight="760" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="toot" />
   <property name="throws" value="drops" />
  </properties>
  <image width="460" height="420" source="bathroom/flood/elephant.png" />
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1000" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="bell" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="760" height="620" source="bathroom/flood/ark.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="160" height="280" source="bathroom/flood/bathing-giraffe.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="boing" />
   <property name="throws" value="drops" />
  </properties>
  <image width="150" height="130" source="bathroom/flood/wellies.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob sway" />
   <property name="poke" value="spin" />
   <property name="sound" value="whirr" />
   <property name="throws" value="drops" />
  </properties>
  <image width="170" height="190" source="bathroom/flood/brolly.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="140" height="300" source="bathroom/flood/creeper.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="30" />
   <property name="motion_seconds" type="float" value="8" />
  </properties>
  <image width="520" height="560" source="bathroom/flood/rain-cloud.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="760" source="bathroom/flood/rose.png" />
 </tile>
 <tile id="1000">
  <image width="460" height="420" source="bathroom/flood/elephant.1.png" />
 </tile>
</tileset>
