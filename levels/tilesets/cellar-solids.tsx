<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-solids" tilewidth="280" tileheight="224" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="drum" />
  </properties>
  <image width="112" height="168" source="cellar/solids/barrel.png" />
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="tock" />
  </properties>
  <image width="112" height="112" source="cellar/solids/keg.png" />
 </tile>
 <tile id="2" type="solid">
  <image width="224" height="224" source="cellar/solids/vat.png" />
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="clank" />
  </properties>
  <image width="112" height="168" source="cellar/solids/drum-blue.png" />
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="clank" />
  </properties>
  <image width="112" height="168" source="cellar/solids/drum-green.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="224" height="112" source="cellar/solids/logs.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="112" height="112" source="cellar/solids/logs-few.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="280" height="56" source="cellar/solids/girder.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="168" height="56" source="cellar/solids/girder-short.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="56" height="56" source="cellar/solids/block.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="112" height="56" source="cellar/solids/block-long.png" />
 </tile>
 <tile id="11" type="solid">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="168" height="112" source="cellar/solids/toolbox.png" />
 </tile>
 <tile id="12" type="solid">
  <image width="168" height="168" source="cellar/solids/safe.png" />
 </tile>
</tileset>
