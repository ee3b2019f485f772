<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-shop" tilewidth="720" tileheight="640" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="720" height="640" source="kitchen/shop/till.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="14" />
   <property name="poke" value="spin" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="130" source="kitchen/shop/coin.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="110" height="250" source="kitchen/shop/price-tag.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="sound" value="chime" />
   <property name="light" value="#b0ffc0" />
   <property name="light_at" value="50,40" />
  </properties>
  <image width="100" height="210" source="kitchen/shop/scanner.png" />
  <animation>
   <frame tileid="3" duration="100" />
   <frame tileid="1000" duration="100" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="pop" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="150" height="170" source="kitchen/shop/carrots.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="120" source="kitchen/shop/piggy-bank.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="640" height="560" source="kitchen/shop/trolley.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="600" source="kitchen/shop/scales.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="40" />
   <property name="pivot" value="20,88" />
  </properties>
  <image width="40" height="100" source="kitchen/shop/needle.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/shop/apple-badge.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="kitchen/shop/bar-code.png" />
 </tile>
 <tile id="1000">
  <image width="100" height="210" source="kitchen/shop/scanner.1.png" />
 </tile>
</tileset>
