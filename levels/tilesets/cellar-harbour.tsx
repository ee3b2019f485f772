<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-harbour" tilewidth="760" tileheight="760" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="120" height="130" source="cellar/harbour/sailor.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="120" height="130" source="cellar/harbour/docker.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="124" height="88" source="cellar/harbour/cheese.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="110" height="170" source="cellar/harbour/lifebelt.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drum" />
  </properties>
  <image width="110" height="100" source="cellar/harbour/bollard.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="clank" />
  </properties>
  <image width="130" height="150" source="cellar/harbour/anchor.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="drops" />
  </properties>
  <image width="130" height="110" source="cellar/harbour/paper-boat.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="560" height="150" source="cellar/harbour/flags.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="210,330" />
  </properties>
  <image width="760" height="760" source="cellar/harbour/crane.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="8" />
  </properties>
  <image width="720" height="520" source="cellar/harbour/steamer.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffe9ae" />
   <property name="light_at" value="260,150" />
  </properties>
  <image width="520" height="760" source="cellar/harbour/lighthouse.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="460" source="cellar/harbour/cargo.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="136" height="136" source="cellar/harbour/porthole.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="136" height="136" source="cellar/harbour/larder.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="cellar/harbour/ring.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="130" height="150" source="cellar/harbour/badge.png" />
 </tile>
 <tile id="404">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="130" height="130" source="cellar/harbour/helm.png" />
 </tile>
</tileset>
