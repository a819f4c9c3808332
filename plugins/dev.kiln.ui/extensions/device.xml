  <extension point="org.eclipse.ui.exportWizards">
    <category id="dev.kiln.ui.export" name="OpenCL"/>
    <wizard id="dev.kiln.ui.exportHostCode" name="Host Code" category="dev.kiln.ui.export" icon="icons/export.svg"
        class="dev.kiln.ui.host.HostCodeWizard">
      <description>Turn a run file into a program in C, Java or Python.</description>
    </wizard>
  </extension>
