package dev.kiln.ui.preferences;

import java.util.Locale;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/**
 * How each kind of text looks. There are two palettes, and the editor's actual background chooses
 * between them, so any dark theme gets readable colours.
 */
public enum Style {
  KEYWORD("Keywords", 0x7f0055, 0xe08fc7, SWT.BOLD),
  ADDRESS_SPACE("Address spaces", 0xc24e00, 0xffa657, SWT.BOLD),
  GLOBAL_MEMORY("Names in global memory", 0xb0480a, 0xf5b880, SWT.NORMAL),
  LOCAL_MEMORY("Names in local memory", 0xc2187a, 0xff8fb8, SWT.NORMAL),
  TYPE("Types", 0x00707a, 0x5cd0c3, SWT.NORMAL),
  KERNEL("Kernels", 0x1745b0, 0x8fc1ff, SWT.BOLD),
  FUNCTION("Functions", 0x1745b0, 0x8fc1ff, SWT.NORMAL),
  BUILTIN("Built-in functions", 0x7a5c00, 0xe3d18a, SWT.NORMAL),
  PARAMETER("Parameters", 0x4d4470, 0xc9c6e6, SWT.NORMAL),
  FIELD("Fields and swizzles", 0x2360a5, 0xa5d6f0, SWT.NORMAL),
  CONSTANT("Constants", 0x2360a5, 0xa5d6f0, SWT.ITALIC),
  MACRO("Macros", 0x7339bd, 0xbfa3f7, SWT.NORMAL),
  DIRECTIVE("Directives", 0x7339bd, 0xbfa3f7, SWT.BOLD),
  NUMBER("Numbers", 0x0a7040, 0xb5dc9b, SWT.NORMAL),
  STRING("Strings", 0xa32020, 0xf0a08c, SWT.NORMAL),
  COMMENT("Comments", 0x54775f, 0x86a08c, SWT.NORMAL),
  TASK_TAG("Task tags", 0x3f6f9f, 0xe8c35a, SWT.BOLD),
  INACTIVE("Inactive code", 0x9c9c9c, 0x757a80, SWT.NORMAL);

  private final String label;
  private final int onLight;
  private final int onDark;
  private final int font;

  Style(String label, int onLight, int onDark, int font) {
    this.label = label;
    this.onLight = onLight;
    this.onDark = onDark;
    this.font = font;
  }

  public static boolean isDark(RGB background) {
    return background.getHSB()[2] < 0.5f;
  }

  /** The look that the user has chosen. */
  public TextAttribute attribute(boolean dark) {
    IPreferenceStore store = EditorPreferences.store();
    int bold = store.getBoolean(boldKey()) ? SWT.BOLD : SWT.NORMAL;
    int italic = store.getBoolean(italicKey()) ? SWT.ITALIC : SWT.NORMAL;
    return new TextAttribute(
        new Color(PreferenceConverter.getColor(store, colourKey(dark))), null, bold | italic);
  }

  public String colourKey(boolean dark) {
    return key(dark ? "dark" : "light");
  }

  String label() {
    return label;
  }

  String boldKey() {
    return key("bold");
  }

  String italicKey() {
    return key("italic");
  }

  void setDefaults(IPreferenceStore store) {
    PreferenceConverter.setDefault(store, colourKey(false), rgb(onLight));
    PreferenceConverter.setDefault(store, colourKey(true), rgb(onDark));
    store.setDefault(boldKey(), font == SWT.BOLD);
    store.setDefault(italicKey(), font == SWT.ITALIC);
  }

  private String key(String aspect) {
    return "style." + name().toLowerCase(Locale.ROOT) + "." + aspect;
  }

  private static RGB rgb(int hex) {
    return new RGB(hex >> 16, (hex >> 8) & 0xff, hex & 0xff);
  }
}
