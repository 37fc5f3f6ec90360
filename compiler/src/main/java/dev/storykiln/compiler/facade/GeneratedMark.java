package dev.storykiln.compiler.facade;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * An annotation that each facade declares. JaCoCo leaves out a class with any annotation that has
 * "Generated" in its name; the JDK's own does not reach the class file.
 */
public final class GeneratedMark {
  /** No entry class has an underscore, so none has this name. */
  static final String NAME = "Storykiln_Generated";

  private GeneratedMark() {}

  /** Gives a class file with the mark of the facade that has this qualified name. */
  public static byte[] add(byte[] classFile, String facade) {
    ClassReader reader = new ClassReader(classFile);
    // Given the reader, it copies the methods without decoding them.
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visitEnd() {
            visitAnnotation("L" + facade.replace('.', '/') + "$" + NAME + ";", false).visitEnd();
            super.visitEnd();
          }
        },
        0);
    return writer.toByteArray();
  }
}
