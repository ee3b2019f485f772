<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-grotto" tilewidth="620" tileheight="600" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="8" />
   <property name="poke" value="stay" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
   <property name="light" value="#ffd0e8" />
   <property name="light_radius" type="float" value="620" />
  </properties>
  <image width="620" height="600" source="cellar/grotto/grandmother.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#70dcf0" />
   <property name="light_radius" type="float" value="520" />
  </properties>
  <image width="220" height="210" source="cellar/grotto/aqua-lamp.png" />
  <animation>
   <frame tileid="1" duration="100" />
   <frame tileid="1000" duration="100" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
  </properties>
  <image width="76" height="76" source="cellar/grotto/aqua-yarn.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#f890d0" />
   <property name="light_radius" type="float" value="520" />
  </properties>
  <image width="220" height="210" source="cellar/grotto/rose-lamp.png" />
  <animation>
   <frame tileid="3" duration="100" />
   <frame tileid="1001" duration="100" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
  </properties>
  <image width="76" height="76" source="cellar/grotto/rose-yarn.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#f8c868" />
   <property name="light_radius" type="float" value="520" />
  </properties>
  <image width="220" height="210" source="cellar/grotto/amber-lamp.png" />
  <animation>
   <frame tileid="5" duration="100" />
   <frame tileid="1002" duration="100" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
  </properties>
  <image width="76" height="76" source="cellar/grotto/amber-yarn.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.3" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#70dcf0" />
   <property name="light_radius" type="float" value="240" />
  </properties>
  <image width="150" height="120" source="cellar/grotto/aqua-crystal.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.3" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#f890d0" />
   <property name="light_radius" type="float" value="240" />
  </properties>
  <image width="150" height="120" source="cellar/grotto/rose-crystal.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#70dcf0" />
   <property name="light_radius" type="float" value="400" />
   <property name="light_at" value="310,170" />
  </properties>
  <image width="560" height="560" source="cellar/grotto/aqua-giant.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#f890d0" />
   <property name="light_radius" type="float" value="400" />
   <property name="light_at" value="310,170" />
  </properties>
  <image width="560" height="560" source="cellar/grotto/rose-giant.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#f8c868" />
   <property name="light_radius" type="float" value="400" />
   <property name="light_at" value="310,170" />
  </properties>
  <image width="560" height="560" source="cellar/grotto/amber-giant.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="light" value="#c8d0ff" />
   <property name="light_radius" type="float" value="320" />
  </properties>
  <image width="520" height="520" source="cellar/grotto/web.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="light" value="#68b890" />
   <property name="light_radius" type="float" value="170" />
  </properties>
  <image width="168" height="120" source="cellar/grotto/green-sleeper.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="light" value="#c09858" />
   <property name="light_radius" type="float" value="170" />
  </properties>
  <image width="168" height="120" source="cellar/grotto/amber-sleeper.png" />
 </tile>
 <tile id="1000">
  <image width="220" height="210" source="cellar/grotto/aqua-lamp.1.png" />
 </tile>
 <tile id="1001">
  <image width="220" height="210" source="cellar/grotto/rose-lamp.1.png" />
 </tile>
 <tile id="1002">
  <image width="220" height="210" source="cellar/grotto/amber-lamp.1.png" />
 </tile>
</tileset>
