; `twice` has a variable in a nested scope, and code that was inlined from `inner`.

define i32 @twice(i32 %x) !dbg !3 {
entry:
    #dbg_value(i32 %x, !6, !DIExpression(), !8)
  %sum = add i32 %x, %x, !dbg !8
    #dbg_value(!DIArgList(i32 %sum, i32 %x), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !8)
  %unused = mul i32 %x, 3, !dbg !10
    #dbg_value(i32 %unused, !6, !DIExpression(), !8)
  ret i32 %sum, !dbg !11
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "twice.cu", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "twice", scope: !1, file: !1, line: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!6})
!4 = !DISubroutineType(types: !{!5, !5})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "x", scope: !7, file: !1, line: 11, type: !5)
!7 = distinct !DILexicalBlock(scope: !3, file: !1, line: 11, column: 3)
!8 = !DILocation(line: 12, column: 5, scope: !7)
!9 = distinct !DISubprogram(name: "inner", scope: !1, file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DILocation(line: 2, column: 9, scope: !9, inlinedAt: !8)
!11 = !DILocation(line: 13, column: 1, scope: !3)
