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
