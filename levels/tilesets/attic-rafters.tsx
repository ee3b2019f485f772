<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-rafters" tilewidth="860" tileheight="1100" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="860" height="860" source="attic/rafters/owl-window.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="3" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="460" height="580" source="attic/rafters/owl.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="110" height="220" source="attic/rafters/lavender.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="creak" />
   <property name="throws" value="dust" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="55,140" />
  </properties>
  <image width="110" height="200" source="attic/rafters/hanging-lantern.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="1100" source="attic/rafters/truss.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="-1300" />
   <property name="motion_seconds" type="float" value="8" />
  </properties>
  <image width="150" height="100" source="attic/rafters/bat.png" />
  <animation>
   <frame tileid="101" duration="130" />
   <frame tileid="1000" duration="130" />
   <frame tileid="1001" duration="130" />
   <frame tileid="1002" duration="130" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="560" height="1100" source="attic/rafters/far-truss.png" />
 </tile>
 <tile id="1000">
  <image width="150" height="100" source="attic/rafters/bat.1.png" />
 </tile>
 <tile id="1001">
  <image width="150" height="100" source="attic/rafters/bat.2.png" />
 </tile>
 <tile id="1002">
  <image width="150" height="100" source="attic/rafters/bat.3.png" />
 </tile>
</tileset>
