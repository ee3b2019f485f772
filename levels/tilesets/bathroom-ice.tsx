<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-ice" tilewidth="448" tileheight="112" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="ice">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="224" height="112" source="bathroom/ice/soap.png" />
 </tile>
 <tile id="1" type="ice">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="448" height="112" source="bathroom/ice/soap-long.png" />
 </tile>
 <tile id="2" type="ice">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="224" height="56" source="bathroom/ice/soap-sliver.png" />
 </tile>
 <tile id="3" type="ice">
  <properties>
   <property name="poke" value="stay" />
   <property name="poke_when" value="land" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="112" height="56" source="bathroom/ice/soap-flake.png" />
 </tile>
</tileset>
