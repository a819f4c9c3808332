<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchModes">
    <launchMode mode="dev.kiln.check" label="Check with &amp;Oclgrind" launchAsLabel="Check As"/>
    <launchMode mode="dev.kiln.tune" label="&amp;Tune" launchAsLabel="Tune As"/>
  </extension>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.kiln.workspace.kernelLaunch" name="OpenCL Kernel"
        modes="run,dev.kiln.check,dev.kiln.tune" delegate="dev.kiln.workspace.launch.KernelLaunchDelegate"/>
  </extension>
  <extension id="runProblem" name="OpenCL Run Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="dev.kiln.workspace.renameInRuns" name="OpenCL runs"
        class="dev.kiln.workspace.launch.RenameInRuns">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="dev.kiln.workspace.moveInRuns" name="OpenCL runs"
        class="dev.kiln.workspace.launch.MoveInRuns">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </moveParticipant>
  </extension>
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
</plugin>
