<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-moon" tilewidth="900" tileheight="900" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="90" source="attic/moon/planet-pink.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="90" source="attic/moon/planet-green.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="420" height="760" source="attic/moon/rocket.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="3" />
   <property name="sound" value="whirr" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="110" height="170" source="attic/moon/toy-rocket.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="9" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="330" height="560" source="attic/moon/saturn.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="9" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="330" height="560" source="attic/moon/neptune.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="9" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="330" height="560" source="attic/moon/mars.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="50" />
   <property name="motion_seconds" type="float" value="15" />
  </properties>
  <image width="560" height="250" source="attic/moon/cloud.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
  </properties>
  <image width="900" height="900" source="attic/moon/moon.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
   <property name="motion" value="travel" />
   <property name="motion_size" type="float" value="900" />
   <property name="motion_seconds" type="float" value="7" />
  </properties>
  <image width="240" height="30" source="attic/moon/comet.png" />
 </tile>
</tileset>
