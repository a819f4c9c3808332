<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="dev.kiln.ui.layout" name="Layout" category="dev.kiln.ui.views" icon="icons/layout.svg" class="dev.kiln.ui.layout.LayoutView"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="dev.kiln.ui.export" name="OpenCL"/>
    <wizard id="dev.kiln.ui.exportHostCode" name="Host Code" category="dev.kiln.ui.export" icon="icons/export.svg"
        class="dev.kiln.ui.host.HostCodeWizard">
      <description>Turn a run file into a program in C, Java or Python.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.kiln.ui.opencl" name="OpenCL C Source" base-type="org.eclipse.core.runtime.text"
        file-extensions="cl,clh" describer="dev.kiln.ui.workbench.OpenClDescriber"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.kiln.ui.editor" name="OpenCL Editor" icon="icons/file.svg"
        class="dev.kiln.ui.editor.OpenClEditor"
        contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="dev.kiln.ui.opencl"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.ide.editorAssociationOverride">
    <editorAssociationOverride id="dev.kiln.ui.headers" class="dev.kiln.ui.workbench.HeaderAssociation"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.kiln.ui.perspective" name="OpenCL" icon="icons/kiln.svg"
        class="dev.kiln.ui.workbench.OpenClPerspective">
      <description>Edit, build and run OpenCL kernels.</description>
    </perspective>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="dev.kiln.ui.views" name="OpenCL"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.kiln.ui.preferences" name="OpenCL" class="dev.kiln.ui.preferences.RootPage"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.kiln.ui.preferences.colours" name="Colours" category="dev.kiln.ui.preferences"
        class="dev.kiln.ui.preferences.ColoursPage">
      <keywordReference id="dev.kiln.ui.keywords"/>
      <keywordReference id="dev.kiln.ui.keywords.colours"/>
    </page>
    <page id="dev.kiln.ui.preferences.checks" name="Checks" category="dev.kiln.ui.preferences"
        class="dev.kiln.ui.preferences.ChecksPage">
      <keywordReference id="dev.kiln.ui.keywords"/>
      <keywordReference id="dev.kiln.ui.keywords.checks"/>
    </page>
  </extension>
  <extension point="org.eclipse.ui.keywords">
    <keyword id="dev.kiln.ui.keywords" label="OpenCL Kiln kernel"/>
    <keyword id="dev.kiln.ui.keywords.colours" label="colors syntax highlighting"/>
    <keyword id="dev.kiln.ui.keywords.hosts" label="remote hosts ssh GPU"/>
    <keyword id="dev.kiln.ui.keywords.checks" label="errors warnings severity"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.kiln.ui.workbench.OpenOnStartup"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="dev.kiln.ui.wizards" name="OpenCL"/>
    <wizard id="dev.kiln.ui.newProject" name="OpenCL Project" category="dev.kiln.ui.wizards" project="true"
        icon="icons/new-project.svg" class="dev.kiln.ui.wizards.NewProjectWizard">
      <description>Create an OpenCL project</description>
    </wizard>
    <wizard id="dev.kiln.ui.newKernel" name="OpenCL Kernel" category="dev.kiln.ui.wizards"
        icon="icons/new-kernel.svg" class="dev.kiln.ui.wizards.NewKernelWizard">
      <description>Create a source file with a kernel</description>
    </wizard>
    <wizard id="dev.kiln.ui.examples" name="OpenCL Examples" category="dev.kiln.ui.wizards" project="true"
        icon="icons/examples.svg" class="dev.kiln.ui.wizards.ExamplesWizard">
      <description>Try the OpenCL examples</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="dev.kiln.ui.task" name="OpenCL Task">
    <super type="org.eclipse.core.resources.taskmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.kiln.workspace.problem" class="dev.kiln.ui.editor.problems.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="dev.kiln.ui.occurrence"/>
    <type name="dev.kiln.ui.writeOccurrence"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="dev.kiln.ui.occurrence" label="OpenCL Occurrences" presentationLayer="4"
        colorPreferenceKey="kiln.occurrence.colour" colorPreferenceValue="222,222,222"
        highlightPreferenceKey="kiln.occurrence.highlight" highlightPreferenceValue="true"
        textPreferenceKey="kiln.occurrence.text" textPreferenceValue="false"
        textStylePreferenceKey="kiln.occurrence.textStyle" textStylePreferenceValue="NONE"
        overviewRulerPreferenceKey="kiln.occurrence.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="kiln.occurrence.ruler" verticalRulerPreferenceValue="false"/>
    <specification annotationType="dev.kiln.ui.writeOccurrence" label="OpenCL Write Occurrences" presentationLayer="4"
        colorPreferenceKey="kiln.writeOccurrence.colour" colorPreferenceValue="240,216,168"
        highlightPreferenceKey="kiln.writeOccurrence.highlight" highlightPreferenceValue="true"
        textPreferenceKey="kiln.writeOccurrence.text" textPreferenceValue="false"
        textStylePreferenceKey="kiln.writeOccurrence.textStyle" textStylePreferenceValue="NONE"
        overviewRulerPreferenceKey="kiln.writeOccurrence.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="kiln.writeOccurrence.ruler" verticalRulerPreferenceValue="false"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectorTargets">
    <target id="dev.kiln.ui.editor" name="OpenCL Editor">
      <context type="org.eclipse.ui.texteditor.ITextEditor"/>
    </target>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.kiln.ui.declarationLinks" name="Open Declaration" targetId="dev.kiln.ui.editor"
        class="dev.kiln.ui.editor.navigation.DeclarationLinks"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.kiln.ui.parameterNames" label="OpenCL parameter names"
        class="dev.kiln.ui.editor.reading.ParameterNameMinings">
      <enabledWhen>
        <with variable="editor">
          <instanceof value="dev.kiln.ui.editor.OpenClEditor"/>
        </with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="dev.kiln.ui.references" label="OpenCL References"
        searchResultClass="dev.kiln.ui.editor.navigation.ReferenceSearch"
        class="dev.kiln.ui.editor.navigation.ReferencesPage"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="dev.kiln.ui.editorScope" name="Editing OpenCL Source" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.kiln.ui.editorIsActive">
      <with variable="activeEditorId">
        <equals value="dev.kiln.ui.editor"/>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="dev.kiln.ui.commands" name="OpenCL"/>
    <command id="dev.kiln.ui.openDeclaration" name="Open Declaration" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.findReferences" name="Find References" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.quickOutline" name="Quick Outline" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.rename" name="Rename" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.format" name="Format" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.toggleComment" name="Toggle Comment" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.matchingBracket" name="Go to Matching Bracket" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.showPreprocessed" name="Show Preprocessed Source" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.chooseProgram" name="Check Inside Program..." categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.EditorCommands"/>
    <command id="dev.kiln.ui.openSymbol" name="Open OpenCL Symbol..." categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.editor.navigation.OpenSymbolHandler"/>
    <command id="dev.kiln.ui.addNature" name="Add OpenCL Nature" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.workbench.NatureHandler"/>
    <command id="dev.kiln.ui.removeNature" name="Remove OpenCL Nature" categoryId="dev.kiln.ui.commands"
        defaultHandler="dev.kiln.ui.workbench.NatureHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.kiln.ui.openDeclaration" sequence="F3" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.findReferences" sequence="M1+M2+G" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.quickOutline" sequence="M1+O" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.rename" sequence="M2+M3+R" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.format" sequence="M1+M2+F" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.toggleComment" sequence="M1+/" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.toggleComment" sequence="M1+7" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.toggleComment" sequence="M1+M2+C" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.matchingBracket" sequence="M1+M2+P" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.kiln.ui.openSymbol" sequence="M1+M2+T" contextId="dev.kiln.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#OpenClEditorContext?before=group.copy">
      <separator name="dev.kiln.ui.navigate" visible="true"/>
      <command commandId="dev.kiln.ui.openDeclaration"/>
      <command commandId="dev.kiln.ui.findReferences"/>
      <command commandId="dev.kiln.ui.quickOutline"/>
      <menu label="Source" mnemonic="S">
        <command commandId="dev.kiln.ui.toggleComment"/>
        <command commandId="dev.kiln.ui.format"/>
        <command commandId="dev.kiln.ui.rename"/>
        <separator name="program" visible="true"/>
        <command commandId="dev.kiln.ui.showPreprocessed"/>
        <command commandId="dev.kiln.ui.chooseProgram"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=edit">
      <menu id="dev.kiln.ui.source" label="Source" mnemonic="S">
        <visibleWhen checkEnabled="false">
          <reference definitionId="dev.kiln.ui.editorIsActive"/>
        </visibleWhen>
        <command commandId="dev.kiln.ui.toggleComment"/>
        <command commandId="dev.kiln.ui.format"/>
        <command commandId="dev.kiln.ui.rename"/>
        <separator name="navigate" visible="true"/>
        <command commandId="dev.kiln.ui.openDeclaration"/>
        <command commandId="dev.kiln.ui.findReferences"/>
        <command commandId="dev.kiln.ui.quickOutline"/>
        <command commandId="dev.kiln.ui.openSymbol"/>
        <command commandId="dev.kiln.ui.matchingBracket"/>
        <separator name="program" visible="true"/>
        <command commandId="dev.kiln.ui.showPreprocessed"/>
        <command commandId="dev.kiln.ui.chooseProgram"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.projectConfigure?after=additions">
      <command commandId="dev.kiln.ui.addNature" icon="icons/kiln.svg">
        <visibleWhen checkEnabled="false">
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IProject">
              <test property="org.eclipse.core.resources.open"/>
              <not>
                <test property="org.eclipse.core.resources.projectNature" value="dev.kiln.workspace.nature"/>
              </not>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
      <command commandId="dev.kiln.ui.removeNature" icon="icons/kiln.svg">
        <visibleWhen checkEnabled="false">
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IProject">
              <test property="org.eclipse.core.resources.open"/>
              <test property="org.eclipse.core.resources.projectNature" value="dev.kiln.workspace.nature"/>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.ide.projectConfigurators">
    <projectConfigurator class="dev.kiln.ui.workbench.ImportConfigurator" label="OpenCL"/>
  </extension>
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
    <!-- The platform shows Run As only once its debug plug-in has started. -->
    <command id="dev.kiln.ui.runKernel" name="Run Kernel" categoryId="org.eclipse.debug.ui.category.run"
        description="Runs a kernel or a run file"/>
    <command id="dev.kiln.ui.checkWithOclgrind" name="Check with Oclgrind" categoryId="org.eclipse.debug.ui.category.run"
        description="Runs a kernel on Oclgrind, to find races and bad accesses"/>
    <command id="dev.kiln.ui.tuneKernel" name="Tune Kernel" categoryId="org.eclipse.debug.ui.category.run"
        description="Searches for a run's fastest sizes and params"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.kiln.ui.runKernel" icon="icons/run.svg"/>
    <image commandId="dev.kiln.ui.checkWithOclgrind" icon="icons/oclgrind.svg"/>
    <image commandId="dev.kiln.ui.tuneKernel" icon="icons/tune.svg"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.kiln.ui.runKernel" class="dev.kiln.ui.launch.LaunchHandler:run">
      <enabledWhen><reference definitionId="dev.kiln.ui.launchableIsActive"/></enabledWhen>
    </handler>
    <handler commandId="dev.kiln.ui.checkWithOclgrind" class="dev.kiln.ui.launch.LaunchHandler:dev.kiln.check">
      <enabledWhen><reference definitionId="dev.kiln.ui.launchableIsActive"/></enabledWhen>
    </handler>
    <handler commandId="dev.kiln.ui.tuneKernel" class="dev.kiln.ui.launch.LaunchHandler:dev.kiln.tune">
      <enabledWhen><reference definitionId="dev.kiln.ui.launchableIsActive"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="dev.kiln.ui.runKernel"><visibleWhen checkEnabled="true"/></command>
      <command commandId="dev.kiln.ui.checkWithOclgrind"><visibleWhen checkEnabled="true"/></command>
      <command commandId="dev.kiln.ui.tuneKernel"><visibleWhen checkEnabled="true"/></command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.kiln.ui.runLinks" label="Run links above OpenCL kernels" class="dev.kiln.ui.launch.RunLinks">
      <enabledWhen>
        <with variable="editor">
          <or>
            <instanceof value="dev.kiln.ui.editor.OpenClEditor"/>
            <instanceof value="dev.kiln.ui.runfile.RunFileEditor"/>
          </or>
        </with>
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
  <extension point="org.eclipse.ui.views">
    <view id="dev.kiln.ui.devices" name="Devices" category="dev.kiln.ui.views" icon="icons/device.svg"
        class="dev.kiln.ui.devices.DevicesView"/>
    <view id="dev.kiln.ui.report" name="Kernel Report" category="dev.kiln.ui.views" icon="icons/report.svg"
        class="dev.kiln.ui.builds.KernelReportView"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.kiln.ui.preferences.devices" name="Devices" category="dev.kiln.ui.preferences"
        class="dev.kiln.ui.devices.DevicesPreferencePage">
      <keywordReference id="dev.kiln.ui.keywords.hosts"/>
      <keywordReference id="dev.kiln.ui.keywords"/>
    </page>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.kiln.ui.inOpenClProject">
      <adapt type="org.eclipse.core.resources.IResource">
        <test property="org.eclipse.core.resources.projectNature" value="dev.kiln.workspace.nature"/>
      </adapt>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.propertyPages">
    <page id="dev.kiln.ui.properties" name="OpenCL" class="dev.kiln.ui.properties.ConfigurationPage">
      <enabledWhen>
        <adapt type="org.eclipse.core.resources.IResource">
          <instanceof value="org.eclipse.core.resources.IContainer"/>
          <reference definitionId="dev.kiln.ui.inOpenClProject"/>
        </adapt>
      </enabledWhen>
    </page>
    <page id="dev.kiln.ui.properties.devices" name="Devices" category="dev.kiln.ui.properties"
        class="dev.kiln.ui.devices.DevicesPropertyPage">
      <keywordReference id="dev.kiln.ui.keywords"/>
      <enabledWhen>
        <adapt type="org.eclipse.core.resources.IProject">
          <reference definitionId="dev.kiln.ui.inOpenClProject"/>
        </adapt>
      </enabledWhen>
    </page>
  </extension>
  <extension point="org.eclipse.ui.console.consoleFactories">
    <consoleFactory label="OpenCL Build" icon="icons/kiln.svg" class="dev.kiln.ui.builds.BuildConsole"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.kiln.ui.buildOnDevices" name="Build All on OpenCL Devices"
        description="Send every program of the project to its devices" categoryId="org.eclipse.ui.category.project"
        defaultHandler="dev.kiln.ui.builds.BuildOnDevicesHandler"/>
    <command id="dev.kiln.ui.mapBuildLog" name="Map Build Log..."
        description="Put an OpenCL build log made elsewhere onto the real files and lines"
        categoryId="org.eclipse.ui.category.project" defaultHandler="dev.kiln.ui.builds.MapBuildLogHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="dev.kiln.ui.buildOnDevices" icon="icons/device.svg">
        <visibleWhen>
          <with variable="activeMenuSelection">
            <iterate ifEmpty="false">
              <adapt type="org.eclipse.core.resources.IProject">
                <reference definitionId="dev.kiln.ui.inOpenClProject"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#OpenClEditorContext?after=additions">
      <command commandId="dev.kiln.ui.mapBuildLog"/>
    </menuContribution>
  </extension>
</plugin>
