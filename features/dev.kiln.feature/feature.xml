<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.kiln.feature" label="Kiln OpenCL Tools" version="0.1.0.qualifier" provider-name="Kiln">
  <description>Edit OpenCL kernels with live errors, build them on your devices, and launch them with no host code.</description>
  <plugin id="dev.kiln.lang" version="0.0.0"/>
  <plugin id="dev.kiln.project" version="0.0.0"/>
  <plugin id="dev.kiln.assist" version="0.0.0"/>
  <plugin id="dev.kiln.device" version="0.0.0"/>
  <plugin id="dev.kiln.build" version="0.0.0"/>
  <plugin id="dev.kiln.run" version="0.0.0"/>
  <plugin id="dev.kiln.workspace" version="0.0.0"/>
  <plugin id="dev.kiln.ui" version="0.0.0"/>
</feature>
