<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-solids" tilewidth="280" tileheight="224" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <properties>
   <property name="poke" value="squash" />
   <property name="poke_when" value="land" />
   <property name="poke_size" type="float" value="0.3" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="168" height="112" source="bathroom/solids/sponge.png" />
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="poke" value="squash" />
   <property name="poke_when" value="land" />
   <property name="poke_size" type="float" value="0.3" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="112" height="112" source="bathroom/solids/sponge-pink.png" />
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="poke" value="squash" />
   <property name="poke_when" value="land" />
   <property name="poke_size" type="float" value="0.3" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="224" height="56" source="bathroom/solids/sponge-long.png" />
 </tile>
 <tile id="3" type="solid">
  <image width="224" height="56" source="bathroom/solids/towel.png" />
 </tile>
 <tile id="4" type="solid">
  <image width="168" height="112" source="bathroom/solids/towels-two.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="224" height="168" source="bathroom/solids/towels-three.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="112" height="112" source="bathroom/solids/toilet-roll.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="224" height="112" source="bathroom/solids/toilet-rolls.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="56" height="56" source="bathroom/solids/bath-cube.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="112" height="168" source="bathroom/solids/bath-salts.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="168" height="224" source="bathroom/solids/bubble-bath.png" />
 </tile>
 <tile id="11" type="solid">
  <image width="168" height="112" source="bathroom/solids/fish-tin.png" />
 </tile>
 <tile id="12" type="solid">
  <image width="280" height="56" source="bathroom/solids/toothpaste.png" />
 </tile>
</tileset>
