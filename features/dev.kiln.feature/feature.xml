<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.kiln.feature" label="Kiln OpenCL Tools" version="0.1.0.qualifier" provider-name="Kiln">
  <description>Edit OpenCL kernels with live errors, build them on your devices, and launch them with no host code.</description>
  <license>Kiln installs these libraries where Eclipse lacks them. Each has its own licence.

Eclipse Public License 2.0: Xtext, Xtend's libraries, EMF
Apache License 2.0: Guava, Guice, Jakarta Inject, reload4j, tomlj, Apache Commons CSV, IO and Codec
BSD 3-Clause License: the ANTLR 3 runtime, and the ANTLR 4 runtime inside tomlj
MIT License: JOCL
Public domain: AOP Alliance</license>
  <plugin id="dev.kiln.lang" version="0.0.0"/>
  <plugin id="dev.kiln.project" version="0.0.0"/>
  <plugin id="dev.kiln.assist" version="0.0.0"/>
  <plugin id="dev.kiln.device" version="0.0.0"/>
  <plugin id="dev.kiln.build" version="0.0.0"/>
  <plugin id="dev.kiln.run" version="0.0.0"/>
  <plugin id="dev.kiln.workspace" version="0.0.0"/>
  <plugin id="dev.kiln.ui" version="0.0.0"/>
</feature>
