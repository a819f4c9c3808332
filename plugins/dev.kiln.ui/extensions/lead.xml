  <extension point="org.eclipse.ui.views">
    <view id="dev.kiln.ui.devices" name="Devices" category="dev.kiln.ui.views" icon="icons/device.svg"
        class="dev.kiln.ui.devices.DevicesView"/>
    <view id="dev.kiln.ui.report" name="Kernel Report" category="dev.kiln.ui.views" icon="icons/report.svg"
        class="dev.kiln.ui.builds.KernelReportView"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.kiln.ui.preferences.devices" name="Devices" category="dev.kiln.ui.preferences"
        class="dev.kiln.ui.devices.DevicesPreferencePage">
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
