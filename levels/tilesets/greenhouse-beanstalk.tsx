<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-beanstalk" tilewidth="1200" tileheight="1500" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="760" height="840" source="greenhouse/beanstalk/stalk.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="760" height="620" source="greenhouse/beanstalk/stalk-tip.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="pluck" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="90" height="190" source="greenhouse/beanstalk/pod.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="squash" />
   <property name="sound" value="boing" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="130" height="170" source="greenhouse/beanstalk/sprout.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="pluck" />
   <property name="throws" value="notes" />
  </properties>
  <image width="150" height="220" source="greenhouse/beanstalk/harp.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="hop" />
   <property name="sound" value="quack" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="190" height="190" source="greenhouse/beanstalk/goose.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="900" height="720" source="greenhouse/beanstalk/castle.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="60" />
   <property name="motion_seconds" type="float" value="16" />
  </properties>
  <image width="640" height="280" source="greenhouse/beanstalk/cloud.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="50" />
   <property name="motion_seconds" type="float" value="22" />
  </properties>
  <image width="420" height="190" source="greenhouse/beanstalk/far-cloud.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="1200" height="1500" source="greenhouse/beanstalk/glasshouse.png" />
 </tile>
</tileset>
