; Where a pass has said why a copy stays, the two remarks become one.
; PIPELINE: nvptx-lower-args,explain-stack

%Row = type [8 x i32]

; REMARK-NOT: StackObject
; REMARK: missed ParamCopied k {{.*}} takes 32 bytes of the stack
; REMARK-NOT: StackObject
define ptx_kernel void @k(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  store i32 -7, ptr %s
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
