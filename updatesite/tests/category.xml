<?xml version="1.0" encoding="UTF-8"?>
<!-- The workbench tests alone, so that Kiln itself must come from the real update site. -->
<site>
  <bundle id="dev.kiln.ui.tests"/>
  <bundle id="assertj-core"/>
  <bundle id="net.bytebuddy.byte-buddy"/>
  <bundle id="junit-jupiter-api"/>
  <bundle id="junit-jupiter-engine"/>
  <bundle id="junit-jupiter-params"/>
  <bundle id="junit-platform-commons"/>
  <bundle id="junit-platform-engine"/>
  <bundle id="junit-platform-launcher"/>
  <bundle id="org.apiguardian.api"/>
  <bundle id="org.opentest4j"/>
</site>
