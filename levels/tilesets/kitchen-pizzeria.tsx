<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-pizzeria" tilewidth="680" tileheight="620" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="440" height="440" source="kitchen/pizzeria/pizza.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffa050" />
   <property name="light_at" value="340,480" />
   <property name="light_radius" type="float" value="460" />
  </properties>
  <image width="680" height="620" source="kitchen/pizzeria/oven.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="motion_size" type="float" value="9" />
   <property name="motion_seconds" type="float" value="1.3" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="220" height="180" source="kitchen/pizzeria/fire.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="150" source="kitchen/pizzeria/flags.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="130" height="170" source="kitchen/pizzeria/basil.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="boing" />
   <property name="throws" value="dust" />
  </properties>
  <image width="110" height="130" source="kitchen/pizzeria/mushrooms.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="90" height="250" source="kitchen/pizzeria/garlic.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="440" source="kitchen/pizzeria/chef.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob sway" />
   <property name="motion_size" type="float" value="34" />
   <property name="motion_seconds" type="float" value="1.6" />
  </properties>
  <image width="170" height="60" source="kitchen/pizzeria/dough.png" />
 </tile>
</tileset>
