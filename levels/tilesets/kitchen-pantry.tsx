<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-pantry" tilewidth="720" tileheight="520" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="duck" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="100" height="110" source="kitchen/pantry/peeping-mouse.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="130" height="230" source="kitchen/pantry/herbs.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="90" height="300" source="kitchen/pantry/chillies.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ff9080" />
  </properties>
  <image width="300" height="400" source="kitchen/pantry/strawberries.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd070" />
  </properties>
  <image width="300" height="400" source="kitchen/pantry/lemons.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#d0f090" />
  </properties>
  <image width="300" height="400" source="kitchen/pantry/gherkins.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="380" source="kitchen/pantry/flour-sack.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="400" />
  </properties>
  <image width="720" height="520" source="kitchen/pantry/cheese-house.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/pantry/stencil.png" />
 </tile>
</tileset>
