package dev.kiln.ui;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;

/** The pictures in {@code icons/}, by their names without {@code .svg}. */
public final class Icons {
  private Icons() {}

  public static ImageDescriptor descriptor(String name) {
    return ImageDescriptor.createFromURL(
        FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg"));
  }

  /** A shared image, which callers must not dispose. For the UI thread only. */
  public static Image image(String name) {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = "dev.kiln.ui." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }
}
