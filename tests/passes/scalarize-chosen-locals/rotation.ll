; Three buffers rotate. They exchange values only if no other address reaches them.

; CHECK-LABEL: @rotates(
; CHECK-NOT: {{phi ptr|select}}
; CHECK: call void @llvm.memcpy
; REMARK: passed LocalsScalarized rotates %a and %b and %c swap their values
define ptx_kernel void @rotates(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  store i32 1, ptr %a
  store i32 20, ptr %b
  store i32 300, ptr %c
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %past = phi ptr [ %a, %entry ], [ %now, %loop ]
  %now = phi ptr [ %b, %entry ], [ %next, %loop ]
  %next = phi ptr [ %c, %entry ], [ %past, %loop ]
  %x = load i32, ptr %past
  %y = load i32, ptr %now
  %z = sub i32 %x, %y
  store i32 %z, ptr %next
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %v = load i32, ptr %now
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @read_by_name(
; CHECK-NOT: call void
; CHECK: select
; REMARK-NOT: {{read_by_name|keeps_an_old_address|outlives_a_round}} {{.*}} swap
define ptx_kernel void @read_by_name(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  store i32 1, ptr %a
  store i32 20, ptr %b
  store i32 300, ptr %c
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %past = phi ptr [ %a, %entry ], [ %now, %loop ]
  %now = phi ptr [ %b, %entry ], [ %next, %loop ]
  %next = phi ptr [ %c, %entry ], [ %past, %loop ]
  %x = load i32, ptr %past
  %y = load i32, ptr %now
  %z = sub i32 %x, %y
  store i32 %z, ptr %next
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @keeps_an_old_address(
; CHECK-NOT: call void
define ptx_kernel void @keeps_an_old_address(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  store i32 1, ptr %a
  store i32 20, ptr %b
  store i32 300, ptr %c
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %past = phi ptr [ %a, %entry ], [ %now, %loop ]
  %now = phi ptr [ %b, %entry ], [ %next, %loop ]
  %next = phi ptr [ %c, %entry ], [ %past, %loop ]
  %old = phi ptr [ %out, %entry ], [ %next, %loop ]
  %x = load i32, ptr %past
  %y = load i32, ptr %now
  %z = sub i32 %x, %y
  store i32 %z, ptr %next
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %v = load i32, ptr %old
  store i32 %v, ptr %out
  ret void
}

; An outer loop may use the names again, but only for new lives.
; CHECK-LABEL: @outlives_a_round(
; CHECK-NOT: memcpy.p0.p0.i64(ptr align
define ptx_kernel void @outlives_a_round(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  br label %outer
outer:
  %again = phi i1 [ true, %entry ], [ false, %done ]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  store i32 1, ptr %a
  store i32 20, ptr %b
  store i32 300, ptr %c
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %i.next, %loop ]
  %past = phi ptr [ %a, %outer ], [ %now, %loop ]
  %now = phi ptr [ %b, %outer ], [ %next, %loop ]
  %next = phi ptr [ %c, %outer ], [ %past, %loop ]
  %x = load i32, ptr %past
  %y = load i32, ptr %now
  %z = sub i32 %x, %y
  store i32 %z, ptr %next
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %v = load i32, ptr %now
  store i32 %v, ptr %out
  br i1 %again, label %outer, label %exit
exit:
  ret void
}

; CHECK-LABEL: @begins_anew(
; CHECK-NOT: {{phi ptr|select}}
; CHECK: call void @llvm.memcpy
; REMARK: passed LocalsScalarized begins_anew {{.*}} swap their values
define ptx_kernel void @begins_anew(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  br label %outer
outer:
  %again = phi i1 [ true, %entry ], [ false, %done ]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  call void @llvm.lifetime.start.p0(ptr %c)
  store i32 1, ptr %a
  store i32 20, ptr %b
  store i32 300, ptr %c
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %i.next, %loop ]
  %past = phi ptr [ %a, %outer ], [ %now, %loop ]
  %now = phi ptr [ %b, %outer ], [ %next, %loop ]
  %next = phi ptr [ %c, %outer ], [ %past, %loop ]
  %x = load i32, ptr %past
  %y = load i32, ptr %now
  %z = sub i32 %x, %y
  store i32 %z, ptr %next
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %v = load i32, ptr %now
  store i32 %v, ptr %out
  br i1 %again, label %outer, label %exit
exit:
  ret void
}

; What held for one address does not hold for a buffer that takes the other's values.
; CHECK-LABEL: @states_facts(
; CHECK-NOT: !invariant.group
; CHECK: call void @llvm.memcpy
define ptx_kernel void @states_facts(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a, !invariant.group !{}
  store i32 2, ptr %b, !invariant.group !{}
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %from = phi ptr [ %a, %entry ], [ %to, %loop ]
  %to = phi ptr [ %b, %entry ], [ %from, %loop ]
  %v = load i32, ptr %from, !invariant.group !{}
  store i32 %v, ptr %out
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  ret void
}
