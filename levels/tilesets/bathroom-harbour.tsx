<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-harbour" tilewidth="860" tileheight="780" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="toot" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffe0a0" />
   <property name="light_at" value="240,170" />
  </properties>
  <image width="480" height="780" source="bathroom/harbour/lighthouse.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="110" height="130" source="bathroom/harbour/gull.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="7" />
   <property name="poke" value="swing" />
   <property name="sound" value="bell" />
   <property name="throws" value="notes" />
  </properties>
  <image width="110" height="200" source="bathroom/harbour/bell-buoy.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
  </properties>
  <image width="140" height="170" source="bathroom/harbour/anchor.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="616" height="170" source="bathroom/harbour/washing.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="130" height="340" source="bathroom/harbour/tunnel-mouth.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="860" height="520" source="bathroom/harbour/liner.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="680" source="bathroom/harbour/crane.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="400" height="460" source="bathroom/harbour/yacht.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="504" height="112" source="bathroom/harbour/red-hull.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="504" height="112" source="bathroom/harbour/green-hull.png" />
 </tile>
 <tile id="502" type="mover">
  <properties>
   <property name="overhang" value="112,218,112,0" />
  </properties>
  <image width="280" height="230" source="bathroom/harbour/cabin.png" />
  <animation>
   <frame tileid="502" duration="240" />
   <frame tileid="1000" duration="240" />
   <frame tileid="1001" duration="240" />
  </animation>
 </tile>
 <tile id="503" type="solid">
  <image width="336" height="112" source="bathroom/harbour/basket.png" />
 </tile>
 <tile id="504" type="solid">
  <image width="224" height="56" source="bathroom/harbour/peg-raft.png" />
 </tile>
 <tile id="1000">
  <image width="280" height="230" source="bathroom/harbour/cabin.1.png" />
 </tile>
 <tile id="1001">
  <image width="280" height="230" source="bathroom/harbour/cabin.2.png" />
 </tile>
</tileset>
