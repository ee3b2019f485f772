<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="168" tileheight="224" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="stand-in" type="bool" value="true" />
 </properties>
 <tile id="0" type="start">
  <image width="72" height="168" source="things/start.png" />
 </tile>
 <tile id="1" type="goal">
  <image width="112" height="168" source="things/goal.png" />
 </tile>
 <tile id="2" type="checkpoint">
  <image width="56" height="168" source="things/checkpoint.png" />
 </tile>
 <tile id="3" type="gem">
  <image width="48" height="48" source="things/gem.png" />
 </tile>
 <tile id="4" type="star">
  <image width="72" height="72" source="things/star.png" />
 </tile>
 <tile id="5" type="spikes">
  <image width="56" height="56" source="things/spikes.png" />
 </tile>
 <tile id="6" type="saw">
  <image width="112" height="112" source="things/saw.png" />
 </tile>
 <tile id="7" type="walker">
  <image width="96" height="72" source="things/walker.png" />
 </tile>
 <tile id="8" type="flyer">
  <image width="88" height="72" source="things/flyer.png" />
 </tile>
 <tile id="9" type="hopper">
  <image width="80" height="80" source="things/hopper.png" />
 </tile>
 <tile id="10" type="spiky">
  <image width="96" height="80" source="things/spiky.png" />
 </tile>
 <tile id="11" type="spring">
  <image width="84" height="40" source="things/spring.png" />
 </tile>
 <tile id="12" type="mover">
  <image width="168" height="28" source="things/mover.png" />
 </tile>
 <tile id="13" type="parcel">
  <image width="112" height="84" source="things/parcel.png" />
 </tile>
 <tile id="14" type="ring">
  <image width="64" height="64" source="things/ring.png" />
 </tile>
 <tile id="15" type="crumble">
  <image width="56" height="56" source="things/crumble.png" />
 </tile>
 <tile id="16" type="conveyor">
  <image width="168" height="56" source="things/conveyor.png" />
 </tile>
 <tile id="17" type="fan">
  <image width="112" height="56" source="things/fan.png" />
 </tile>
 <tile id="18" type="fan">
  <properties>
   <property name="direction" propertytype="Direction" value="left" />
  </properties>
  <image width="56" height="112" source="things/fan-left.png" />
 </tile>
 <tile id="19" type="fan">
  <properties>
   <property name="direction" propertytype="Direction" value="right" />
  </properties>
  <image width="56" height="112" source="things/fan-right.png" />
 </tile>
 <tile id="20" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="gold" />
  </properties>
  <image width="64" height="64" source="things/key-gold.png" />
 </tile>
 <tile id="21" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="silver" />
  </properties>
  <image width="64" height="64" source="things/key-silver.png" />
 </tile>
 <tile id="22" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="copper" />
  </properties>
  <image width="64" height="64" source="things/key-copper.png" />
 </tile>
 <tile id="23" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="gold" />
  </properties>
  <image width="56" height="224" source="things/door-gold.png" />
 </tile>
 <tile id="24" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="silver" />
  </properties>
  <image width="56" height="224" source="things/door-silver.png" />
 </tile>
 <tile id="25" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="copper" />
  </properties>
  <image width="56" height="224" source="things/door-copper.png" />
 </tile>
 <tile id="26" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="right" />
  </properties>
  <image width="112" height="140" source="things/sign-right.png" />
 </tile>
 <tile id="27" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="left" />
  </properties>
  <image width="112" height="140" source="things/sign-left.png" />
 </tile>
 <tile id="28" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="up" />
  </properties>
  <image width="112" height="140" source="things/sign-up.png" />
 </tile>
 <tile id="29" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="down" />
  </properties>
  <image width="112" height="140" source="things/sign-down.png" />
 </tile>
 <tile id="30" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="jump" />
  </properties>
  <image width="112" height="140" source="things/sign-jump.png" />
 </tile>
 <tile id="31" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="hold-jump" />
  </properties>
  <image width="112" height="140" source="things/sign-hold-jump.png" />
 </tile>
 <tile id="32" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="grab" />
  </properties>
  <image width="112" height="140" source="things/sign-grab.png" />
 </tile>
 <tile id="33" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="drop" />
  </properties>
  <image width="112" height="140" source="things/sign-drop.png" />
 </tile>
 <tile id="34" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="stomp" />
  </properties>
  <image width="112" height="140" source="things/sign-stomp.png" />
 </tile>
 <tile id="35" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="danger" />
  </properties>
  <image width="112" height="140" source="things/sign-danger.png" />
 </tile>
 <tile id="36" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="star" />
  </properties>
  <image width="112" height="140" source="things/sign-star.png" />
 </tile>
 <tile id="37" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="key" />
  </properties>
  <image width="112" height="140" source="things/sign-key.png" />
 </tile>
</tileset>
