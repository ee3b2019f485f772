<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-rooftops-ground" tilewidth="56" tileheight="56" tilecount="120" columns="12">
 <image source="attic/rooftops/terrain.png" width="672" height="560" />
 <tile id="0" type="shelf">
  <properties>
   <property name="part" value="left" />
  </properties>
 </tile>
 <tile id="1" type="shelf">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="2" type="shelf">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="3" type="shelf">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="4" type="shelf">
  <properties>
   <property name="part" value="right" />
  </properties>
 </tile>
 <tile id="5" type="shelf">
  <properties>
   <property name="part" value="single" />
  </properties>
 </tile>
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid" />
 <tile id="37" type="solid" />
 <tile id="38" type="solid" />
 <tile id="39" type="solid" />
 <tile id="40" type="solid" />
 <tile id="41" type="solid" />
 <tile id="42" type="solid" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="solid" />
 <tile id="58" type="solid" />
 <tile id="59" type="solid" />
 <tile id="60" type="solid" />
 <tile id="61" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="76" type="solid" />
 <tile id="77" type="solid" />
 <tile id="78" type="solid" />
 <tile id="79" type="solid" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid" />
 <tile id="92" type="solid" />
 <tile id="93" type="solid" />
 <tile id="94" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid">
  <properties>
   <property name="part" value="left" />
  </properties>
 </tile>
 <tile id="112" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="113" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="114" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="115" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="116" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="117" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="118" type="solid">
  <properties>
   <property name="part" value="middle" />
  </properties>
 </tile>
 <tile id="119" type="solid">
  <properties>
   <property name="part" value="right" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#d8e4f8" tile="-1" probability="1" />
   <wangtile tileid="7" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="9" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="12" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="13" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="16" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="20" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="22" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="23" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="26" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="29" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="33" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="34" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="35" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="40" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="45" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="46" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="47" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="48" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="52" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="55" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="61" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="62" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="63" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="64" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="65" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="67" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="68" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="69" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="70" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="71" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="72" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="73" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="74" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="75" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="76" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="79" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="80" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="81" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="82" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="83" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="84" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="85" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="86" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="87" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="88" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="89" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="90" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="91" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="92" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
