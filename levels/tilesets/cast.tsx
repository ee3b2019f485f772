<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cast" tilewidth="316" tileheight="330" tilecount="50" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
   <property name="motion" value="breathe" />
   <property name="motion_size" type="float" value="1.5" />
  </properties>
  <image width="316" height="330" source="cast/magpie.png" />
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1000" duration="70" />
   <frame tileid="1001" duration="70" />
   <frame tileid="1002" duration="70" />
   <frame tileid="1003" duration="70" />
   <frame tileid="1004" duration="70" />
   <frame tileid="1005" duration="70" />
   <frame tileid="1006" duration="70" />
   <frame tileid="1007" duration="70" />
   <frame tileid="1008" duration="70" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="sound" value="chirp" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffe6a0" />
   <property name="light_radius" type="float" value="200" />
  </properties>
  <image width="230" height="170" source="cast/magpie-gloating.png" />
  <animation>
   <frame tileid="1" duration="170" />
   <frame tileid="1009" duration="170" />
   <frame tileid="1010" duration="170" />
   <frame tileid="1011" duration="170" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1400" />
   <property name="motion_seconds" type="float" value="7" />
   <property name="light" value="#ffe6a0" />
   <property name="light_radius" type="float" value="200" />
  </properties>
  <image width="230" height="170" source="cast/magpie-flying.png" />
  <animation>
   <frame tileid="2" duration="60" />
   <frame tileid="1012" duration="60" />
   <frame tileid="1013" duration="60" />
   <frame tileid="1014" duration="60" />
   <frame tileid="1015" duration="60" />
   <frame tileid="1016" duration="60" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/teddy-sad.png" />
  <animation>
   <frame tileid="3" duration="130" />
   <frame tileid="1017" duration="130" />
   <frame tileid="1018" duration="130" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/teddy.png" />
  <animation>
   <frame tileid="4" duration="260" />
   <frame tileid="1019" duration="260" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/mouse-sad.png" />
  <animation>
   <frame tileid="5" duration="130" />
   <frame tileid="1020" duration="130" />
   <frame tileid="1021" duration="130" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/mouse.png" />
  <animation>
   <frame tileid="6" duration="260" />
   <frame tileid="1022" duration="260" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="quack" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/duck-sad.png" />
  <animation>
   <frame tileid="7" duration="130" />
   <frame tileid="1023" duration="130" />
   <frame tileid="1024" duration="130" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="quack" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/duck.png" />
  <animation>
   <frame tileid="8" duration="260" />
   <frame tileid="1025" duration="260" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/mole-sad.png" />
  <animation>
   <frame tileid="9" duration="130" />
   <frame tileid="1026" duration="130" />
   <frame tileid="1027" duration="130" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/mole.png" />
  <animation>
   <frame tileid="10" duration="260" />
   <frame tileid="1028" duration="260" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/ladybird-sad.png" />
  <animation>
   <frame tileid="11" duration="130" />
   <frame tileid="1029" duration="130" />
   <frame tileid="1030" duration="130" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/ladybird.png" />
  <animation>
   <frame tileid="12" duration="260" />
   <frame tileid="1031" duration="260" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hide" />
   <property name="motion" value="breathe" />
   <property name="motion_seconds" type="float" value="1.2" />
  </properties>
  <image width="150" height="170" source="cast/cuckoo-sad.png" />
  <animation>
   <frame tileid="13" duration="130" />
   <frame tileid="1032" duration="130" />
   <frame tileid="1033" duration="130" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="hearts" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
  </properties>
  <image width="150" height="170" source="cast/cuckoo.png" />
  <animation>
   <frame tileid="14" duration="260" />
   <frame tileid="1034" duration="260" />
  </animation>
 </tile>
 <tile id="1000">
  <image width="316" height="330" source="cast/magpie.1.png" />
 </tile>
 <tile id="1001">
  <image width="316" height="330" source="cast/magpie.2.png" />
 </tile>
 <tile id="1002">
  <image width="316" height="330" source="cast/magpie.3.png" />
 </tile>
 <tile id="1003">
  <image width="316" height="330" source="cast/magpie.4.png" />
 </tile>
 <tile id="1004">
  <image width="316" height="330" source="cast/magpie.5.png" />
 </tile>
 <tile id="1005">
  <image width="316" height="330" source="cast/magpie.6.png" />
 </tile>
 <tile id="1006">
  <image width="316" height="330" source="cast/magpie.7.png" />
 </tile>
 <tile id="1007">
  <image width="316" height="330" source="cast/magpie.8.png" />
 </tile>
 <tile id="1008">
  <image width="316" height="330" source="cast/magpie.9.png" />
 </tile>
 <tile id="1009">
  <image width="230" height="170" source="cast/magpie-gloating.1.png" />
 </tile>
 <tile id="1010">
  <image width="230" height="170" source="cast/magpie-gloating.2.png" />
 </tile>
 <tile id="1011">
  <image width="230" height="170" source="cast/magpie-gloating.3.png" />
 </tile>
 <tile id="1012">
  <image width="230" height="170" source="cast/magpie-flying.1.png" />
 </tile>
 <tile id="1013">
  <image width="230" height="170" source="cast/magpie-flying.2.png" />
 </tile>
 <tile id="1014">
  <image width="230" height="170" source="cast/magpie-flying.3.png" />
 </tile>
 <tile id="1015">
  <image width="230" height="170" source="cast/magpie-flying.4.png" />
 </tile>
 <tile id="1016">
  <image width="230" height="170" source="cast/magpie-flying.5.png" />
 </tile>
 <tile id="1017">
  <image width="150" height="170" source="cast/teddy-sad.1.png" />
 </tile>
 <tile id="1018">
  <image width="150" height="170" source="cast/teddy-sad.2.png" />
 </tile>
 <tile id="1019">
  <image width="150" height="170" source="cast/teddy.1.png" />
 </tile>
 <tile id="1020">
  <image width="150" height="170" source="cast/mouse-sad.1.png" />
 </tile>
 <tile id="1021">
  <image width="150" height="170" source="cast/mouse-sad.2.png" />
 </tile>
 <tile id="1022">
  <image width="150" height="170" source="cast/mouse.1.png" />
 </tile>
 <tile id="1023">
  <image width="150" height="170" source="cast/duck-sad.1.png" />
 </tile>
 <tile id="1024">
  <image width="150" height="170" source="cast/duck-sad.2.png" />
 </tile>
 <tile id="1025">
  <image width="150" height="170" source="cast/duck.1.png" />
 </tile>
 <tile id="1026">
  <image width="150" height="170" source="cast/mole-sad.1.png" />
 </tile>
 <tile id="1027">
  <image width="150" height="170" source="cast/mole-sad.2.png" />
 </tile>
 <tile id="1028">
  <image width="150" height="170" source="cast/mole.1.png" />
 </tile>
 <tile id="1029">
  <image width="150" height="170" source="cast/ladybird-sad.1.png" />
 </tile>
 <tile id="1030">
  <image width="150" height="170" source="cast/ladybird-sad.2.png" />
 </tile>
 <tile id="1031">
  <image width="150" height="170" source="cast/ladybird.1.png" />
 </tile>
 <tile id="1032">
  <image width="150" height="170" source="cast/cuckoo-sad.1.png" />
 </tile>
 <tile id="1033">
  <image width="150" height="170" source="cast/cuckoo-sad.2.png" />
 </tile>
 <tile id="1034">
  <image width="150" height="170" source="cast/cuckoo.1.png" />
 </tile>
</tileset>
