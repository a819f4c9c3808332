  <extension point="org.eclipse.ui.views">
    <view id="dev.kiln.ui.results" name="Results" category="dev.kiln.ui.views" icon="icons/results.svg"
        class="dev.kiln.ui.results.ResultsView"/>
    <view id="dev.kiln.ui.tuning" name="Tuning" category="dev.kiln.ui.views" icon="icons/tune.svg"
        class="dev.kiln.ui.tuning.TuningView"/>
  </extension>
  <extension point="org.eclipse.debug.core.statusHandlers">
    <statusHandler id="dev.kiln.ui.launchFollower" plugin="dev.kiln.workspace" code="100"
        class="dev.kiln.ui.launch.LaunchFollower$Handler"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.kiln.ui.kernelLaunchImage"
        configTypeID="dev.kiln.workspace.kernelLaunch" icon="icons/run.svg"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="dev.kiln.ui.kernelTabs" type="dev.kiln.workspace.kernelLaunch"
        description="Run an OpenCL kernel with no host code" class="dev.kiln.ui.launch.form.KernelTabGroup"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchGroups">
    <launchGroup id="dev.kiln.ui.tuneGroup" mode="dev.kiln.tune" label="&amp;Tune" image="icons/tune.svg"
        bannerImage="icons/tune.svg" title="Search for the fastest sizes and params"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.kiln.ui.oneLaunchable">
      <and>
        <count value="1"/>
        <iterate>
          <or>
            <adapt type="org.eclipse.core.resources.IResource">
              <or>
                <and>
                  <instanceof value="org.eclipse.core.resources.IFile"/>
                  <test property="org.eclipse.core.resources.contentTypeId" value="dev.kiln.ui.opencl"/>
                </and>
                <test property="org.eclipse.core.resources.name" value="*.run.toml"/>
              </or>
            </adapt>
            <and>
              <instanceof value="org.eclipse.ui.ide.FileStoreEditorInput"/>
              <with variable="activeEditorId">
                <or>
                  <equals value="dev.kiln.ui.editor"/>
                  <equals value="dev.kiln.ui.runFileEditor"/>
                </or>
              </with>
            </and>
            <adapt type="dev.kiln.ui.editor.KernelReference"/>
          </or>
        </iterate>
      </and>
    </definition>
    <definition id="dev.kiln.ui.launchableIsActive">
      <or>
        <with variable="activePartId">
          <or>
            <equals value="dev.kiln.ui.editor"/>
            <equals value="dev.kiln.ui.runFileEditor"/>
          </or>
        </with>
        <with variable="selection"><reference definitionId="dev.kiln.ui.oneLaunchable"/></with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.kiln.ui.kernelShortcut" label="OpenCL Kernel" icon="icons/run.svg" modes="run,dev.kiln.tune"
        description="Runs an OpenCL kernel or a run file" class="dev.kiln.ui.launch.KernelShortcut">
      <contextualLaunch>
        <enablement>
          <with variable="selection"><reference definitionId="dev.kiln.ui.oneLaunchable"/></with>
        </enablement>
      </contextualLaunch>
      <configurationType id="dev.kiln.workspace.kernelLaunch"/>
    </shortcut>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.kiln.ui.checkWithOclgrind" name="Check with Oclgrind" categoryId="org.eclipse.debug.ui.category.run"
        description="Runs a kernel on Oclgrind, to find races and bad accesses"/>
    <command id="dev.kiln.ui.tuneKernel" name="Tune Kernel" categoryId="org.eclipse.debug.ui.category.run"
        description="Searches for a run's fastest sizes and params"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.kiln.ui.checkWithOclgrind" icon="icons/oclgrind.svg"/>
    <image commandId="dev.kiln.ui.tuneKernel" icon="icons/tune.svg"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.kiln.ui.checkWithOclgrind" class="dev.kiln.ui.launch.LaunchHandler:dev.kiln.check">
      <enabledWhen><reference definitionId="dev.kiln.ui.launchableIsActive"/></enabledWhen>
    </handler>
    <handler commandId="dev.kiln.ui.tuneKernel" class="dev.kiln.ui.launch.LaunchHandler:dev.kiln.tune">
      <enabledWhen><reference definitionId="dev.kiln.ui.launchableIsActive"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="dev.kiln.ui.checkWithOclgrind"><visibleWhen checkEnabled="true"/></command>
      <command commandId="dev.kiln.ui.tuneKernel"><visibleWhen checkEnabled="true"/></command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.kiln.ui.runLinks" label="Run links above OpenCL kernels" class="dev.kiln.ui.launch.RunLinks">
      <enabledWhen>
        <with variable="editor"><instanceof value="dev.kiln.ui.editor.OpenClEditor"/></with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.kiln.ui.runFile" name="OpenCL Run File" base-type="org.eclipse.core.runtime.text"
        file-patterns="*.run.toml" default-charset="UTF-8" priority="high"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.kiln.ui.runFileEditor" name="OpenCL Run File Editor" icon="icons/run-file.svg"
        class="dev.kiln.ui.runfile.RunFileEditor"
        contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="dev.kiln.ui.runFile"/>
    </editor>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="dev.kiln.ui.editor.outline.OutlinePage$Row" class="dev.kiln.ui.launch.Launchables">
      <adapter type="org.eclipse.debug.ui.actions.ILaunchable"/>
    </factory>
    <factory adaptableType="org.eclipse.ui.ide.FileStoreEditorInput" class="dev.kiln.ui.launch.Launchables">
      <adapter type="org.eclipse.debug.ui.actions.ILaunchable"/>
    </factory>
  </extension>
