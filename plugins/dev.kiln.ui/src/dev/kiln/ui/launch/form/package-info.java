/** The tabs of the launch dialog. All edit one draft, whose run is kept as run-file text. */
package dev.kiln.ui.launch.form;
