<?xml version="1.0" encoding="UTF-8"?>
<!-- The plain IDE, which updatesite/ide builds. Never put on the update site. -->
<feature id="dev.kiln.ide.feature" label="Eclipse Platform" version="0.1.0.qualifier">
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.core.net" version="0.0.0"/>
  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.debug.ui" version="0.0.0"/>
  <plugin id="org.eclipse.ecf.provider.filetransfer" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.natives" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.ui.sdk" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
  <plugin id="org.eclipse.ltk.ui.refactoring" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
  <plugin id="org.eclipse.platform" version="0.0.0"/>
  <plugin id="org.eclipse.search" version="0.0.0"/>
  <plugin id="org.eclipse.ui.console" version="0.0.0"/>
  <plugin id="org.eclipse.ui.forms" version="0.0.0"/>
  <plugin id="org.eclipse.ui.genericeditor" version="0.0.0"/>
  <plugin id="org.eclipse.ui.ide.application" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.log" version="0.0.0"/>
  <!-- Nothing else pulls these in: the p2.inf of org.eclipse.swt is not applied in a Maven location. -->
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
