<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-pirates" tilewidth="760" tileheight="820" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="400" source="attic/pirates/striped-sail.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="400" source="attic/pirates/pirate-sail.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="56" height="224" source="attic/pirates/mast.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="200" height="240" source="attic/pirates/flag.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="280" height="504" source="attic/pirates/shrouds.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="84" source="attic/pirates/rail.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="300" source="attic/pirates/waves.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
  </properties>
  <image width="120" height="206" source="attic/pirates/barrel.png" />
  <animation>
   <frame tileid="7" duration="60" />
   <frame tileid="1000" duration="60" />
   <frame tileid="1001" duration="60" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="120" height="130" source="attic/pirates/buoy.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="130" height="250" source="attic/pirates/parrot.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="180" height="180" source="attic/pirates/helm.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffd870" />
  </properties>
  <image width="380" height="340" source="attic/pirates/treasure.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="440" height="600" source="attic/pirates/coconut-palm.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="14" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="760" height="720" source="attic/pirates/sock-octopus.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="820" source="attic/pirates/lighthouse.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="12" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="600" height="420" source="attic/pirates/whale.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/pirates/porthole.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="168" source="attic/pirates/anchor.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/pirates/lifebelt.png" />
 </tile>
 <tile id="1000">
  <image width="120" height="206" source="attic/pirates/barrel.1.png" />
 </tile>
 <tile id="1001">
  <image width="120" height="206" source="attic/pirates/barrel.2.png" />
 </tile>
</tileset>
