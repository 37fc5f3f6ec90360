/** Writing and naming class files, whatever is in them. */
@NullMarked
package dev.storykiln.compiler.bytecode.classfile;

import org.jspecify.annotations.NullMarked;
