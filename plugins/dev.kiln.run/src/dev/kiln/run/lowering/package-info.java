/** Works out everything that a run file leaves to its program, its params and its data files. */
package dev.kiln.run.lowering;
