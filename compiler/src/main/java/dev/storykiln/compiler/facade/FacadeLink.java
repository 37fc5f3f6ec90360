package dev.storykiln.compiler.facade;

import dev.storykiln.runtime.Story;
import java.util.function.Supplier;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the class that joins a facade to its story.
 *
 * <p>A facade must compile without the generated classes: Maven 4 keeps its output folder off the
 * class path, and an IDE may empty it. So the facade loads this class by name, and its initialiser
 * hands the facade a supplier of the story. A reflective call would cost a new JVM of version 25
 * about 6 ms.
 */
public final class FacadeLink {
  /** The facade's field that gets the supplier. */
  static final String FIELD = "link";

  private static final Type SUPPLIER = Type.getType(Supplier.class);
  private static final String OBJECT = Type.getInternalName(Object.class);

  private FacadeLink() {}

  /** Takes and gives a qualified name. */
  public static String name(String facade) {
    return facade + "_Link";
  }

  /** Takes the qualified names of the facade and of the class that holds the story. */
  public static byte[] classFile(String facade, String provider) {
    String link = internal(name(facade));
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String[] interfaces = {SUPPLIER.getInternalName()};
    type.visit(Opcodes.V11, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, link, null, OBJECT, interfaces);

    MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    code.visitTypeInsn(Opcodes.NEW, link);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, link, "<init>", "()V", false);
    code.visitFieldInsn(Opcodes.PUTSTATIC, internal(facade), FIELD, SUPPLIER.getDescriptor());
    finish(code, Opcodes.RETURN);

    code = type.visitMethod(Opcodes.ACC_PRIVATE, "<init>", "()V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    finish(code, Opcodes.RETURN);

    code = type.visitMethod(Opcodes.ACC_PUBLIC, "get", "()L" + OBJECT + ";", null, null);
    String story = "()" + Type.getDescriptor(Story.class);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, internal(provider), "instance", story, false);
    finish(code, Opcodes.ARETURN);
    return type.toByteArray();
  }

  private static void finish(MethodVisitor code, int opcode) {
    code.visitInsn(opcode);
    code.visitMaxs(0, 0);
  }

  private static String internal(String name) {
    return name.replace('.', '/');
  }
}
