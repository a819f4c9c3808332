  <extension point="org.eclipse.ui.views">
    <view id="dev.kiln.ui.layout" name="Layout" category="dev.kiln.ui.views" icon="icons/layout.svg" class="dev.kiln.ui.layout.LayoutView"/>
  </extension>
