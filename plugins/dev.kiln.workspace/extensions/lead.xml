  <extension point="org.eclipse.core.resources.natures" id="dev.kiln.workspace.nature" name="OpenCL">
    <runtime>
      <run class="dev.kiln.workspace.OpenClNature"/>
    </runtime>
    <builder id="dev.kiln.workspace.builder"/>
  </extension>
  <extension point="org.eclipse.core.resources.builders" id="dev.kiln.workspace.builder" name="OpenCL Builder">
    <builder hasNature="true" callOnEmptyDelta="true">
      <run class="dev.kiln.workspace.builder.OpenClBuilder"/>
    </builder>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="dev.kiln.workspace.problem" name="OpenCL Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="dev.kiln.workspace.deviceProblem" name="OpenCL Device Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <persistent value="true"/>
  </extension>
