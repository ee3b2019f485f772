<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-locks" tilewidth="1000" tileheight="1000" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="240" height="300" source="attic/locks/copper-padlock.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="240" height="300" source="attic/locks/silver-padlock.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="240" height="300" source="attic/locks/gold-padlock.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="throws" value="dust" />
  </properties>
  <image width="170" height="190" source="attic/locks/old-keys.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="170" height="320" source="attic/locks/armour.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="130,130" />
  </properties>
  <image width="260" height="260" source="attic/locks/chandelier.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="1000" height="1000" source="attic/locks/vault.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="290" height="450" source="attic/locks/copper-banner.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="290" height="450" source="attic/locks/silver-banner.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="290" height="450" source="attic/locks/gold-banner.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="280" source="attic/locks/copper-paper.png" />
 </tile>
 <tile id="301">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="280" source="attic/locks/silver-paper.png" />
 </tile>
 <tile id="302">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="280" source="attic/locks/gold-paper.png" />
 </tile>
</tileset>
