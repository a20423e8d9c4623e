; ModuleID = 'functor.cu'
source_filename = "functor.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_gridDim_t = type { i8 }
%struct.Grade = type { ptr, ptr, [32 x float] }

$_Z7stridedI5GradeEviT_ = comdat any

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv = comdat any

$_ZNK5GradeclEi = comdat any

$_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv = comdat any

@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@gridDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_gridDim_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z5gradei5Grade(i32 noundef %0, ptr noundef byval(%struct.Grade) align 8 %1) #0 !dbg !15 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.Grade, align 8
  store i32 %0, ptr %3, align 4, !tbaa !10
  %5 = load i32, ptr %3, align 4, !dbg !18, !tbaa !10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %1, i64 144, i1 false), !dbg !19, !tbaa.struct !20
  call void @_Z7stridedI5GradeEviT_(i32 noundef %5, ptr noundef byval(%struct.Grade) align 8 %4) #6, !dbg !27
  ret void, !dbg !28
}

; Function Attrs: convergent mustprogress nounwind
define linkonce_odr dso_local void @_Z7stridedI5GradeEviT_(i32 noundef %0, ptr noundef byval(%struct.Grade) align 8 %1) #1 comdat !dbg !29 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %4) #7, !dbg !30
  %5 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #6, !dbg !31
  %6 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #6, !dbg !32
  %7 = mul i32 %5, %6, !dbg !33
  %8 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #6, !dbg !34
  %9 = add i32 %7, %8, !dbg !35
  store i32 %9, ptr %4, align 4, !dbg !36, !tbaa !10
  br label %10, !dbg !30

10:                                               ; preds = %17, %2
  %11 = load i32, ptr %4, align 4, !dbg !37, !tbaa !10
  %12 = load i32, ptr %3, align 4, !dbg !38, !tbaa !10
  %13 = icmp slt i32 %11, %12, !dbg !39
  br i1 %13, label %15, label %14, !dbg !40

14:                                               ; preds = %10
  call void @llvm.lifetime.end.p0(ptr %4) #7, !dbg !40
  br label %23

15:                                               ; preds = %10
  %16 = load i32, ptr %4, align 4, !dbg !41, !tbaa !10
  call void @_ZNK5GradeclEi(ptr noundef nonnull align 8 dereferenceable(144) %1, i32 noundef %16) #6, !dbg !42
  br label %17, !dbg !42

17:                                               ; preds = %15
  %18 = call noundef i32 @_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv() #6, !dbg !43
  %19 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #6, !dbg !44
  %20 = mul i32 %18, %19, !dbg !45
  %21 = load i32, ptr %4, align 4, !dbg !46, !tbaa !10
  %22 = add i32 %21, %20, !dbg !46
  store i32 %22, ptr %4, align 4, !dbg !46, !tbaa !10
  br label %10, !dbg !40, !llvm.loop !47

23:                                               ; preds = %14
  ret void, !dbg !50
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #4 comdat align 2 !dbg !51 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !53
  ret i32 %1, !dbg !54
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #4 comdat align 2 !dbg !55 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !56
  ret i32 %1, !dbg !57
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #4 comdat align 2 !dbg !58 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !59
  ret i32 %1, !dbg !60
}

; Function Attrs: convergent mustprogress nounwind
define linkonce_odr dso_local void @_ZNK5GradeclEi(ptr noundef nonnull align 8 dereferenceable(144) %0, i32 noundef %1) #1 comdat align 2 !dbg !61 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !62
  store i32 %1, ptr %4, align 4, !tbaa !10
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Grade, ptr %5, i32 0, i32 2, !dbg !64
  %7 = getelementptr inbounds nuw %struct.Grade, ptr %5, i32 0, i32 0, !dbg !65
  %8 = load ptr, ptr %7, align 8, !dbg !65, !tbaa !66
  %9 = load i32, ptr %4, align 4, !dbg !68, !tbaa !10
  %10 = sext i32 %9 to i64, !dbg !65
  %11 = getelementptr inbounds i8, ptr %8, i64 %10, !dbg !65
  %12 = load i8, ptr %11, align 1, !dbg !65, !tbaa !26
  %13 = zext i8 %12 to i32, !dbg !65
  %14 = srem i32 %13, 32, !dbg !69
  %15 = sext i32 %14 to i64, !dbg !64
  %16 = getelementptr inbounds [32 x float], ptr %6, i64 0, i64 %15, !dbg !64
  %17 = load float, ptr %16, align 4, !dbg !64, !tbaa !70
  %18 = getelementptr inbounds nuw %struct.Grade, ptr %5, i32 0, i32 1, !dbg !72
  %19 = load ptr, ptr %18, align 8, !dbg !72, !tbaa !73
  %20 = load i32, ptr %4, align 4, !dbg !74, !tbaa !10
  %21 = sext i32 %20 to i64, !dbg !72
  %22 = getelementptr inbounds float, ptr %19, i64 %21, !dbg !72
  store float %17, ptr %22, align 4, !dbg !75, !tbaa !70
  ret void, !dbg !76
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv() #4 comdat align 2 !dbg !77 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !78
  ret i32 %1, !dbg !79
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { alwaysinline convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nounwind }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!8, !9}
!llvm.errno.tbaa = !{!10}
!nvvmir.version = !{!14}

!0 = !{i32 2, !"SDK Version", [2 x i32] [i32 12, i32 9]}
!1 = !{i32 7, !"Dwarf Version", i32 2}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !7, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!7 = !DIFile(filename: "functor.cu", directory: ".")
!8 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!9 = !{!"clang version 3.8.0 (tags/RELEASE_380/final)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C++ TBAA"}
!14 = !{i32 2, i32 0}
!15 = distinct !DISubprogram(name: "grade", scope: !7, file: !7, line: 19, type: !16, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!16 = !DISubroutineType(types: !17)
!17 = !{}
!18 = !DILocation(line: 19, column: 49, scope: !15)
!19 = !DILocation(line: 19, column: 52, scope: !15)
!20 = !{i64 0, i64 8, !21, i64 8, i64 8, !24, i64 16, i64 128, !26}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 omnipotent char", !23, i64 0}
!23 = !{!"any pointer", !12, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 float", !23, i64 0}
!26 = !{!12, !12, i64 0}
!27 = !DILocation(line: 19, column: 41, scope: !15)
!28 = !DILocation(line: 19, column: 56, scope: !15)
!29 = distinct !DISubprogram(name: "strided<Grade>", scope: !7, file: !7, line: 14, type: !16, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!30 = !DILocation(line: 15, column: 8, scope: !29)
!31 = !DILocation(line: 15, column: 16, scope: !29)
!32 = !DILocation(line: 15, column: 29, scope: !29)
!33 = !DILocation(line: 15, column: 27, scope: !29)
!34 = !DILocation(line: 15, column: 42, scope: !29)
!35 = !DILocation(line: 15, column: 40, scope: !29)
!36 = !DILocation(line: 15, column: 12, scope: !29)
!37 = !DILocation(line: 15, column: 55, scope: !29)
!38 = !DILocation(line: 15, column: 59, scope: !29)
!39 = !DILocation(line: 15, column: 57, scope: !29)
!40 = !DILocation(line: 15, column: 3, scope: !29)
!41 = !DILocation(line: 16, column: 7, scope: !29)
!42 = !DILocation(line: 16, column: 5, scope: !29)
!43 = !DILocation(line: 15, column: 67, scope: !29)
!44 = !DILocation(line: 15, column: 79, scope: !29)
!45 = !DILocation(line: 15, column: 77, scope: !29)
!46 = !DILocation(line: 15, column: 64, scope: !29)
!47 = distinct !{!47, !40, !48, !49}
!48 = !DILocation(line: 16, column: 8, scope: !29)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 17, column: 1, scope: !29)
!51 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !52, file: !52, line: 66, type: !16, scopeLine: 66, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!52 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/__clang_cuda_builtin_vars.h", directory: "")
!53 = !DILocation(line: 66, column: 27, scope: !51)
!54 = !DILocation(line: 66, column: 3, scope: !51)
!55 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !52, file: !52, line: 79, type: !16, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!56 = !DILocation(line: 79, column: 27, scope: !55)
!57 = !DILocation(line: 79, column: 3, scope: !55)
!58 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !52, file: !52, line: 53, type: !16, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!59 = !DILocation(line: 53, column: 27, scope: !58)
!60 = !DILocation(line: 53, column: 3, scope: !58)
!61 = distinct !DISubprogram(name: "operator()", scope: !7, file: !7, line: 11, type: !16, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!62 = !{!63, !63, i64 0}
!63 = !{!"p1 _ZTS5Grade", !23, i64 0}
!64 = !DILocation(line: 11, column: 56, scope: !61)
!65 = !DILocation(line: 11, column: 62, scope: !61)
!66 = !{!67, !22, i64 0}
!67 = !{!"_ZTS5Grade", !22, i64 0, !25, i64 8, !12, i64 16}
!68 = !DILocation(line: 11, column: 68, scope: !61)
!69 = !DILocation(line: 11, column: 71, scope: !61)
!70 = !{!71, !71, i64 0}
!71 = !{!"float", !12, i64 0}
!72 = !DILocation(line: 11, column: 45, scope: !61)
!73 = !{!67, !25, i64 8}
!74 = !DILocation(line: 11, column: 51, scope: !61)
!75 = !DILocation(line: 11, column: 54, scope: !61)
!76 = !DILocation(line: 11, column: 78, scope: !61)
!77 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !52, file: !52, line: 92, type: !16, scopeLine: 92, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!78 = !DILocation(line: 92, column: 27, scope: !77)
!79 = !DILocation(line: 92, column: 3, scope: !77)
