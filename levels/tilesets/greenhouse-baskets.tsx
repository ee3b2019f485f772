<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-baskets" tilewidth="860" tileheight="860" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="6" />
   <property name="motion_seconds" type="float" value="6" />
   <property name="light" value="#ffc8a0" />
   <property name="light_radius" type="float" value="460" />
  </properties>
  <image width="860" height="860" source="greenhouse/baskets/great-basket.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="petals" />
  </properties>
  <image width="150" height="300" source="greenhouse/baskets/wisteria-sprig.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="110" height="230" source="greenhouse/baskets/fuchsia.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="squash" />
   <property name="sound" value="rustle" />
   <property name="throws" value="petals" />
  </properties>
  <image width="170" height="220" source="greenhouse/baskets/urn.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="7" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="380" height="780" source="greenhouse/baskets/basket-pink.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="7" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="380" height="780" source="greenhouse/baskets/basket-gold.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="7" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="380" height="780" source="greenhouse/baskets/basket-blue.png" />
 </tile>
</tileset>
