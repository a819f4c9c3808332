<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="kiln" label="Kiln">
    <description>OpenCL kernel development.</description>
  </category-def>
  <feature id="dev.kiln.feature"><category name="kiln"/></feature>
  <!-- What a plain Eclipse Platform may lack. Listed here rather than in the feature,
       so that p2 can keep the copies that the user already has. -->
  <bundle id="org.eclipse.xtext"/>
  <bundle id="org.eclipse.xtext.util"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <bundle id="org.eclipse.xtend.lib"/>
  <bundle id="org.eclipse.xtend.lib.macro"/>
  <bundle id="org.eclipse.emf.common"/>
  <bundle id="org.eclipse.emf.ecore"/>
  <bundle id="org.eclipse.emf.ecore.xmi"/>
  <bundle id="com.google.guava"/>
  <bundle id="com.google.guava.failureaccess"/>
  <bundle id="com.google.inject"/>
  <bundle id="jakarta.inject.jakarta.inject-api"/>
  <bundle id="org.aopalliance"/>
  <bundle id="org.antlr.runtime"/>
  <bundle id="org.apache.log4j"/>
  <bundle id="org.jocl"/>
  <bundle id="org.tomlj"/>
  <bundle id="org.apache.commons.commons-csv"/>
  <bundle id="org.apache.commons.commons-io"/>
  <bundle id="org.apache.commons.commons-codec"/>
  <!-- For whoever debugs into Kiln. -->
  <bundle id="dev.kiln.lang.source"/>
  <bundle id="dev.kiln.project.source"/>
  <bundle id="dev.kiln.assist.source"/>
  <bundle id="dev.kiln.device.source"/>
  <bundle id="dev.kiln.build.source"/>
  <bundle id="dev.kiln.run.source"/>
  <bundle id="dev.kiln.workspace.source"/>
  <bundle id="dev.kiln.ui.source"/>
</site>
