; ModuleID = 'loops.cu'
source_filename = "loops.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.Fault = type { i32, i32 }
%struct.Rank = type { i32, i32 }

$_Z12thread_indexv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv = comdat any

@__const.count_successes.first = private unnamed_addr constant [8 x float] [float 1.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00], align 4
@_ZZ10rank_starsE6lights = internal addrspace(3) global [64 x i32] undef, align 4
@_ZZ10rank_starsE6masses = internal addrspace(3) global [64 x i32] undef, align 4
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @count_successes(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca [8 x float], align 4
  %12 = alloca [8 x float], align 4
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca i32, align 4
  %16 = alloca float, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !11
  store ptr %1, ptr %6, align 8, !tbaa !11
  store i32 %2, ptr %7, align 4, !tbaa !6
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #12
  %20 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %20, ptr %9, align 4, !tbaa !6
  %21 = load i32, ptr %9, align 4, !tbaa !6
  %22 = load i32, ptr %7, align 4, !tbaa !6
  %23 = icmp sge i32 %21, %22
  br i1 %23, label %24, label %25

24:                                               ; preds = %4
  store i32 1, ptr %10, align 4
  br label %110

25:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %11) #12
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %11, ptr align 4 @__const.count_successes.first, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr %12) #12
  call void @llvm.lifetime.start.p0(ptr %13) #12
  %26 = getelementptr inbounds [8 x float], ptr %11, i64 0, i64 0
  store ptr %26, ptr %13, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %14) #12
  %27 = getelementptr inbounds [8 x float], ptr %12, i64 0, i64 0
  store ptr %27, ptr %14, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %15) #12
  store i32 0, ptr %15, align 4, !tbaa !6
  br label %28

28:                                               ; preds = %84, %25
  %29 = load i32, ptr %15, align 4, !tbaa !6
  %30 = load i32, ptr %8, align 4, !tbaa !6
  %31 = icmp slt i32 %29, %30
  br i1 %31, label %33, label %32

32:                                               ; preds = %28
  store i32 2, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %15) #12
  br label %87

33:                                               ; preds = %28
  call void @llvm.lifetime.start.p0(ptr %16) #12
  %34 = load ptr, ptr %5, align 8, !tbaa !11
  %35 = load i32, ptr %15, align 4, !tbaa !6
  %36 = load i32, ptr %7, align 4, !tbaa !6
  %37 = mul nsw i32 %35, %36
  %38 = load i32, ptr %9, align 4, !tbaa !6
  %39 = add nsw i32 %37, %38
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds float, ptr %34, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !14
  store float %42, ptr %16, align 4, !tbaa !14
  %43 = load ptr, ptr %13, align 8, !tbaa !11
  %44 = getelementptr inbounds float, ptr %43, i64 0
  %45 = load float, ptr %44, align 4, !tbaa !14
  %46 = load float, ptr %16, align 4, !tbaa !14
  %47 = fsub contract float 1.000000e+00, %46
  %48 = fmul contract float %45, %47
  %49 = load ptr, ptr %14, align 8, !tbaa !11
  %50 = getelementptr inbounds float, ptr %49, i64 0
  store float %48, ptr %50, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %17) #12
  store i32 1, ptr %17, align 4, !tbaa !6
  br label %51

51:                                               ; preds = %77, %33
  %52 = load i32, ptr %17, align 4, !tbaa !6
  %53 = icmp slt i32 %52, 8
  br i1 %53, label %55, label %54

54:                                               ; preds = %51
  store i32 5, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %17) #12
  br label %80

55:                                               ; preds = %51
  %56 = load ptr, ptr %13, align 8, !tbaa !11
  %57 = load i32, ptr %17, align 4, !tbaa !6
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %56, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !14
  %61 = load float, ptr %16, align 4, !tbaa !14
  %62 = fsub contract float 1.000000e+00, %61
  %63 = fmul contract float %60, %62
  %64 = load ptr, ptr %13, align 8, !tbaa !11
  %65 = load i32, ptr %17, align 4, !tbaa !6
  %66 = sub nsw i32 %65, 1
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr %64, i64 %67
  %69 = load float, ptr %68, align 4, !tbaa !14
  %70 = load float, ptr %16, align 4, !tbaa !14
  %71 = fmul contract float %69, %70
  %72 = fadd contract float %63, %71
  %73 = load ptr, ptr %14, align 8, !tbaa !11
  %74 = load i32, ptr %17, align 4, !tbaa !6
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds float, ptr %73, i64 %75
  store float %72, ptr %76, align 4, !tbaa !14
  br label %77

77:                                               ; preds = %55
  %78 = load i32, ptr %17, align 4, !tbaa !6
  %79 = add nsw i32 %78, 1
  store i32 %79, ptr %17, align 4, !tbaa !6
  br label %51, !llvm.loop !16

80:                                               ; preds = %54
  call void @llvm.lifetime.start.p0(ptr %18) #12
  %81 = load ptr, ptr %13, align 8, !tbaa !11
  store ptr %81, ptr %18, align 8, !tbaa !11
  %82 = load ptr, ptr %14, align 8, !tbaa !11
  store ptr %82, ptr %13, align 8, !tbaa !11
  %83 = load ptr, ptr %18, align 8, !tbaa !11
  store ptr %83, ptr %14, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr %18) #12
  call void @llvm.lifetime.end.p0(ptr %16) #12
  br label %84

84:                                               ; preds = %80
  %85 = load i32, ptr %15, align 4, !tbaa !6
  %86 = add nsw i32 %85, 1
  store i32 %86, ptr %15, align 4, !tbaa !6
  br label %28, !llvm.loop !18

87:                                               ; preds = %32
  call void @llvm.lifetime.start.p0(ptr %19) #12
  store i32 0, ptr %19, align 4, !tbaa !6
  br label %88

88:                                               ; preds = %106, %87
  %89 = load i32, ptr %19, align 4, !tbaa !6
  %90 = icmp slt i32 %89, 8
  br i1 %90, label %92, label %91

91:                                               ; preds = %88
  store i32 8, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %19) #12
  br label %109

92:                                               ; preds = %88
  %93 = load ptr, ptr %13, align 8, !tbaa !11
  %94 = load i32, ptr %19, align 4, !tbaa !6
  %95 = sext i32 %94 to i64
  %96 = getelementptr inbounds float, ptr %93, i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !14
  %98 = load ptr, ptr %6, align 8, !tbaa !11
  %99 = load i32, ptr %19, align 4, !tbaa !6
  %100 = load i32, ptr %7, align 4, !tbaa !6
  %101 = mul nsw i32 %99, %100
  %102 = load i32, ptr %9, align 4, !tbaa !6
  %103 = add nsw i32 %101, %102
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds float, ptr %98, i64 %104
  store float %97, ptr %105, align 4, !tbaa !14
  br label %106

106:                                              ; preds = %92
  %107 = load i32, ptr %19, align 4, !tbaa !6
  %108 = add nsw i32 %107, 1
  store i32 %108, ptr %19, align 4, !tbaa !6
  br label %88, !llvm.loop !19

109:                                              ; preds = %91
  call void @llvm.lifetime.end.p0(ptr %14) #12
  call void @llvm.lifetime.end.p0(ptr %13) #12
  call void @llvm.lifetime.end.p0(ptr %12) #12
  call void @llvm.lifetime.end.p0(ptr %11) #12
  store i32 0, ptr %10, align 4
  br label %110

110:                                              ; preds = %109, %24
  call void @llvm.lifetime.end.p0(ptr %9) #12
  %111 = load i32, ptr %10, align 4
  switch i32 %111, label %113 [
    i32 0, label %112
    i32 1, label %112
  ]

112:                                              ; preds = %110, %110
  ret void

113:                                              ; preds = %110
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_Z12thread_indexv() #2 comdat {
  %1 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #13
  %2 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #13
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #13
  %5 = add i32 %3, %4
  ret i32 %5
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: convergent mustprogress nounwind
define dso_local void @_Z7permuteRA8_j(ptr noundef nonnull align 4 dereferenceable(32) %0) #4 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %3) #12
  store i32 0, ptr %3, align 4, !tbaa !6
  br label %5

5:                                                ; preds = %44, %1
  %6 = load i32, ptr %3, align 4, !tbaa !6
  %7 = icmp slt i32 %6, 160
  br i1 %7, label %9, label %8

8:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %3) #12
  br label %47

9:                                                ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %4) #12
  %10 = load ptr, ptr %2, align 8, !tbaa !20, !nonnull !22, !align !23
  %11 = load i32, ptr %3, align 4, !tbaa !6
  %12 = srem i32 %11, 8
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds [8 x i32], ptr %10, i64 0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !6
  %16 = load ptr, ptr %2, align 8, !tbaa !20, !nonnull !22, !align !23
  %17 = load i32, ptr %3, align 4, !tbaa !6
  %18 = add nsw i32 %17, 1
  %19 = srem i32 %18, 8
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds [8 x i32], ptr %16, i64 0, i64 %20
  %22 = load i32, ptr %21, align 4, !tbaa !6
  %23 = add i32 %15, %22
  %24 = load i32, ptr %3, align 4, !tbaa !6
  %25 = add i32 %23, %24
  store i32 %25, ptr %4, align 4, !tbaa !6
  %26 = load i32, ptr %4, align 4, !tbaa !6
  %27 = load i32, ptr %4, align 4, !tbaa !6
  %28 = lshr i32 %27, 13
  %29 = xor i32 %26, %28
  %30 = mul i32 %29, -1640531535
  %31 = load ptr, ptr %2, align 8, !tbaa !20, !nonnull !22, !align !23
  %32 = load i32, ptr %3, align 4, !tbaa !6
  %33 = add nsw i32 %32, 5
  %34 = srem i32 %33, 8
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds [8 x i32], ptr %31, i64 0, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !6
  %38 = xor i32 %30, %37
  %39 = load ptr, ptr %2, align 8, !tbaa !20, !nonnull !22, !align !23
  %40 = load i32, ptr %3, align 4, !tbaa !6
  %41 = srem i32 %40, 8
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds [8 x i32], ptr %39, i64 0, i64 %42
  store i32 %38, ptr %43, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %4) #12
  br label %44

44:                                               ; preds = %9
  %45 = load i32, ptr %3, align 4, !tbaa !6
  %46 = add nsw i32 %45, 1
  store i32 %46, ptr %3, align 4, !tbaa !6
  br label %5, !llvm.loop !24

47:                                               ; preds = %8
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sponge_hash(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca [8 x i32], align 4
  %12 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store ptr %1, ptr %6, align 8, !tbaa !20
  store i32 %2, ptr %7, align 4, !tbaa !6
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #12
  %13 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %13, ptr %9, align 4, !tbaa !6
  %14 = load i32, ptr %9, align 4, !tbaa !6
  %15 = load i32, ptr %7, align 4, !tbaa !6
  %16 = icmp sge i32 %14, %15
  br i1 %16, label %17, label %18

17:                                               ; preds = %4
  store i32 1, ptr %10, align 4
  br label %51

18:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %11) #12
  call void @llvm.memset.p0.i64(ptr align 4 %11, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr %12) #12
  store i32 0, ptr %12, align 4, !tbaa !6
  br label %19

19:                                               ; preds = %37, %18
  %20 = load i32, ptr %12, align 4, !tbaa !6
  %21 = load i32, ptr %8, align 4, !tbaa !6
  %22 = icmp slt i32 %20, %21
  br i1 %22, label %24, label %23

23:                                               ; preds = %19
  store i32 2, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %12) #12
  br label %40

24:                                               ; preds = %19
  %25 = load ptr, ptr %5, align 8, !tbaa !20
  %26 = load i32, ptr %12, align 4, !tbaa !6
  %27 = load i32, ptr %7, align 4, !tbaa !6
  %28 = mul nsw i32 %26, %27
  %29 = load i32, ptr %9, align 4, !tbaa !6
  %30 = add nsw i32 %28, %29
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds i32, ptr %25, i64 %31
  %33 = load i32, ptr %32, align 4, !tbaa !6
  %34 = getelementptr inbounds [8 x i32], ptr %11, i64 0, i64 0
  %35 = load i32, ptr %34, align 4, !tbaa !6
  %36 = xor i32 %35, %33
  store i32 %36, ptr %34, align 4, !tbaa !6
  call void @_Z7permuteRA8_j(ptr noundef nonnull align 4 dereferenceable(32) %11) #13
  br label %37

37:                                               ; preds = %24
  %38 = load i32, ptr %12, align 4, !tbaa !6
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %12, align 4, !tbaa !6
  br label %19, !llvm.loop !26

40:                                               ; preds = %23
  %41 = load i32, ptr %8, align 4, !tbaa !6
  %42 = getelementptr inbounds [8 x i32], ptr %11, i64 0, i64 7
  %43 = load i32, ptr %42, align 4, !tbaa !6
  %44 = xor i32 %43, %41
  store i32 %44, ptr %42, align 4, !tbaa !6
  call void @_Z7permuteRA8_j(ptr noundef nonnull align 4 dereferenceable(32) %11) #13
  %45 = getelementptr inbounds [8 x i32], ptr %11, i64 0, i64 0
  %46 = load i32, ptr %45, align 4, !tbaa !6
  %47 = load ptr, ptr %6, align 8, !tbaa !20
  %48 = load i32, ptr %9, align 4, !tbaa !6
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds i32, ptr %47, i64 %49
  store i32 %46, ptr %50, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %11) #12
  store i32 0, ptr %10, align 4
  br label %51

51:                                               ; preds = %40, %17
  call void @llvm.lifetime.end.p0(ptr %9) #12
  %52 = load i32, ptr %10, align 4
  switch i32 %52, label %54 [
    i32 0, label %53
    i32 1, label %53
  ]

53:                                               ; preds = %51, %51
  ret void

54:                                               ; preds = %51
  unreachable
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @tiny_network(ptr noundef %0, ptr noalias noundef %1, ptr noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca [8 x float], align 4
  %12 = alloca [48 x float], align 4
  %13 = alloca float, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca float, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !11
  store ptr %1, ptr %6, align 8, !tbaa !11
  store ptr %2, ptr %7, align 8, !tbaa !11
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #12
  %19 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %19, ptr %9, align 4, !tbaa !6
  %20 = load i32, ptr %9, align 4, !tbaa !6
  %21 = load i32, ptr %8, align 4, !tbaa !6
  %22 = icmp sge i32 %20, %21
  br i1 %22, label %23, label %24

23:                                               ; preds = %4
  store i32 1, ptr %10, align 4
  br label %116

24:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %11) #12
  call void @llvm.lifetime.start.p0(ptr %12) #12
  call void @llvm.lifetime.start.p0(ptr %13) #12
  store float 0.000000e+00, ptr %13, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %14) #12
  store i32 0, ptr %14, align 4, !tbaa !6
  br label %25

25:                                               ; preds = %42, %24
  %26 = load i32, ptr %14, align 4, !tbaa !6
  %27 = icmp slt i32 %26, 8
  br i1 %27, label %29, label %28

28:                                               ; preds = %25
  store i32 2, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %14) #12
  br label %45

29:                                               ; preds = %25
  %30 = load ptr, ptr %5, align 8, !tbaa !11
  %31 = load i32, ptr %14, align 4, !tbaa !6
  %32 = load i32, ptr %8, align 4, !tbaa !6
  %33 = mul nsw i32 %31, %32
  %34 = load i32, ptr %9, align 4, !tbaa !6
  %35 = add nsw i32 %33, %34
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds float, ptr %30, i64 %36
  %38 = load float, ptr %37, align 4, !tbaa !14
  %39 = load i32, ptr %14, align 4, !tbaa !6
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds [8 x float], ptr %11, i64 0, i64 %40
  store float %38, ptr %41, align 4, !tbaa !14
  br label %42

42:                                               ; preds = %29
  %43 = load i32, ptr %14, align 4, !tbaa !6
  %44 = add nsw i32 %43, 1
  store i32 %44, ptr %14, align 4, !tbaa !6
  br label %25, !llvm.loop !27

45:                                               ; preds = %28
  call void @llvm.lifetime.start.p0(ptr %15) #12
  store i32 0, ptr %15, align 4, !tbaa !6
  br label %46

46:                                               ; preds = %85, %45
  %47 = load i32, ptr %15, align 4, !tbaa !6
  %48 = icmp slt i32 %47, 48
  br i1 %48, label %50, label %49

49:                                               ; preds = %46
  store i32 5, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %15) #12
  br label %88

50:                                               ; preds = %46
  call void @llvm.lifetime.start.p0(ptr %16) #12
  store float 0.000000e+00, ptr %16, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %17) #12
  store i32 0, ptr %17, align 4, !tbaa !6
  br label %51

51:                                               ; preds = %71, %50
  %52 = load i32, ptr %17, align 4, !tbaa !6
  %53 = icmp slt i32 %52, 8
  br i1 %53, label %55, label %54

54:                                               ; preds = %51
  store i32 8, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %17) #12
  br label %74

55:                                               ; preds = %51
  %56 = load ptr, ptr %6, align 8, !tbaa !11
  %57 = load i32, ptr %15, align 4, !tbaa !6
  %58 = mul nsw i32 %57, 8
  %59 = load i32, ptr %17, align 4, !tbaa !6
  %60 = add nsw i32 %58, %59
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds float, ptr %56, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !14
  %64 = load i32, ptr %17, align 4, !tbaa !6
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds [8 x float], ptr %11, i64 0, i64 %65
  %67 = load float, ptr %66, align 4, !tbaa !14
  %68 = fmul contract float %63, %67
  %69 = load float, ptr %16, align 4, !tbaa !14
  %70 = fadd contract float %69, %68
  store float %70, ptr %16, align 4, !tbaa !14
  br label %71

71:                                               ; preds = %55
  %72 = load i32, ptr %17, align 4, !tbaa !6
  %73 = add nsw i32 %72, 1
  store i32 %73, ptr %17, align 4, !tbaa !6
  br label %51, !llvm.loop !28

74:                                               ; preds = %54
  %75 = load float, ptr %16, align 4, !tbaa !14
  %76 = fcmp contract ogt float %75, 0.000000e+00
  br i1 %76, label %77, label %79

77:                                               ; preds = %74
  %78 = load float, ptr %16, align 4, !tbaa !14
  br label %80

79:                                               ; preds = %74
  br label %80

80:                                               ; preds = %79, %77
  %81 = phi contract float [ %78, %77 ], [ 0.000000e+00, %79 ]
  %82 = load i32, ptr %15, align 4, !tbaa !6
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds [48 x float], ptr %12, i64 0, i64 %83
  store float %81, ptr %84, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %16) #12
  br label %85

85:                                               ; preds = %80
  %86 = load i32, ptr %15, align 4, !tbaa !6
  %87 = add nsw i32 %86, 1
  store i32 %87, ptr %15, align 4, !tbaa !6
  br label %46, !llvm.loop !29

88:                                               ; preds = %49
  call void @llvm.lifetime.start.p0(ptr %18) #12
  store i32 0, ptr %18, align 4, !tbaa !6
  br label %89

89:                                               ; preds = %107, %88
  %90 = load i32, ptr %18, align 4, !tbaa !6
  %91 = icmp slt i32 %90, 48
  br i1 %91, label %93, label %92

92:                                               ; preds = %89
  store i32 11, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %18) #12
  br label %110

93:                                               ; preds = %89
  %94 = load ptr, ptr %6, align 8, !tbaa !11
  %95 = load i32, ptr %18, align 4, !tbaa !6
  %96 = add nsw i32 384, %95
  %97 = sext i32 %96 to i64
  %98 = getelementptr inbounds float, ptr %94, i64 %97
  %99 = load float, ptr %98, align 4, !tbaa !14
  %100 = load i32, ptr %18, align 4, !tbaa !6
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds [48 x float], ptr %12, i64 0, i64 %101
  %103 = load float, ptr %102, align 4, !tbaa !14
  %104 = fmul contract float %99, %103
  %105 = load float, ptr %13, align 4, !tbaa !14
  %106 = fadd contract float %105, %104
  store float %106, ptr %13, align 4, !tbaa !14
  br label %107

107:                                              ; preds = %93
  %108 = load i32, ptr %18, align 4, !tbaa !6
  %109 = add nsw i32 %108, 1
  store i32 %109, ptr %18, align 4, !tbaa !6
  br label %89, !llvm.loop !30

110:                                              ; preds = %92
  %111 = load float, ptr %13, align 4, !tbaa !14
  %112 = load ptr, ptr %7, align 8, !tbaa !11
  %113 = load i32, ptr %9, align 4, !tbaa !6
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds float, ptr %112, i64 %114
  store float %111, ptr %115, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %13) #12
  call void @llvm.lifetime.end.p0(ptr %12) #12
  call void @llvm.lifetime.end.p0(ptr %11) #12
  store i32 0, ptr %10, align 4
  br label %116

116:                                              ; preds = %110, %23
  call void @llvm.lifetime.end.p0(ptr %9) #12
  %117 = load i32, ptr %10, align 4
  switch i32 %117, label %119 [
    i32 0, label %118
    i32 1, label %118
  ]

118:                                              ; preds = %116, %116
  ret void

119:                                              ; preds = %116
  unreachable
}

; Function Attrs: convergent mustprogress noinline nounwind
define dso_local void @_Z6reportP5FaultRKiS2_(ptr noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1, ptr noundef nonnull align 4 dereferenceable(4) %2) #6 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8, !tbaa !31
  store ptr %1, ptr %5, align 8, !tbaa !20
  store ptr %2, ptr %6, align 8, !tbaa !20
  %7 = load ptr, ptr %5, align 8, !tbaa !20, !nonnull !22, !align !23
  %8 = load i32, ptr %7, align 4, !tbaa !6
  %9 = load ptr, ptr %4, align 8, !tbaa !31
  %10 = getelementptr inbounds nuw %struct.Fault, ptr %9, i32 0, i32 0
  store i32 %8, ptr %10, align 4, !tbaa !33
  %11 = load ptr, ptr %6, align 8, !tbaa !20, !nonnull !22, !align !23
  %12 = load i32, ptr %11, align 4, !tbaa !6
  %13 = load ptr, ptr %4, align 8, !tbaa !31
  %14 = getelementptr inbounds nuw %struct.Fault, ptr %13, i32 0, i32 1
  store i32 %12, ptr %14, align 4, !tbaa !35
  call void @_ZL6__trapv() #14
  unreachable
}

; Function Attrs: alwaysinline convergent mustprogress noreturn nounwind
define internal void @_ZL6__trapv() #7 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @follow_links(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  store ptr %0, ptr %6, align 8, !tbaa !20
  store ptr %1, ptr %7, align 8, !tbaa !20
  store ptr %2, ptr %8, align 8, !tbaa !31
  store i32 %3, ptr %9, align 4, !tbaa !6
  store i32 %4, ptr %10, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %11) #12
  %16 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %16, ptr %11, align 4, !tbaa !6
  %17 = load i32, ptr %11, align 4, !tbaa !6
  %18 = load i32, ptr %9, align 4, !tbaa !6
  %19 = icmp sge i32 %17, %18
  br i1 %19, label %20, label %21

20:                                               ; preds = %5
  store i32 1, ptr %12, align 4
  br label %53

21:                                               ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %13) #12
  %22 = load i32, ptr %11, align 4, !tbaa !6
  store i32 %22, ptr %13, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %14) #12
  store i32 0, ptr %14, align 4, !tbaa !6
  br label %23

23:                                               ; preds = %44, %21
  %24 = load i32, ptr %14, align 4, !tbaa !6
  %25 = load i32, ptr %10, align 4, !tbaa !6
  %26 = icmp slt i32 %24, %25
  br i1 %26, label %28, label %27

27:                                               ; preds = %23
  store i32 2, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr %14) #12
  br label %47

28:                                               ; preds = %23
  call void @llvm.lifetime.start.p0(ptr %15) #12
  %29 = load ptr, ptr %6, align 8, !tbaa !20
  %30 = load i32, ptr %13, align 4, !tbaa !6
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds i32, ptr %29, i64 %31
  %33 = load i32, ptr %32, align 4, !tbaa !6
  store i32 %33, ptr %15, align 4, !tbaa !6
  %34 = load i32, ptr %15, align 4, !tbaa !6
  %35 = icmp slt i32 %34, 0
  br i1 %35, label %40, label %36

36:                                               ; preds = %28
  %37 = load i32, ptr %15, align 4, !tbaa !6
  %38 = load i32, ptr %9, align 4, !tbaa !6
  %39 = icmp sge i32 %37, %38
  br i1 %39, label %40, label %42

40:                                               ; preds = %36, %28
  %41 = load ptr, ptr %8, align 8, !tbaa !31
  call void @_Z6reportP5FaultRKiS2_(ptr noundef %41, ptr noundef nonnull align 4 dereferenceable(4) %15, ptr noundef nonnull align 4 dereferenceable(4) %9) #13
  br label %42

42:                                               ; preds = %40, %36
  %43 = load i32, ptr %15, align 4, !tbaa !6
  store i32 %43, ptr %13, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %15) #12
  br label %44

44:                                               ; preds = %42
  %45 = load i32, ptr %14, align 4, !tbaa !6
  %46 = add nsw i32 %45, 1
  store i32 %46, ptr %14, align 4, !tbaa !6
  br label %23, !llvm.loop !36

47:                                               ; preds = %27
  %48 = load i32, ptr %13, align 4, !tbaa !6
  %49 = load ptr, ptr %7, align 8, !tbaa !20
  %50 = load i32, ptr %11, align 4, !tbaa !6
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds i32, ptr %49, i64 %51
  store i32 %48, ptr %52, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %13) #12
  store i32 0, ptr %12, align 4
  br label %53

53:                                               ; preds = %47, %20
  call void @llvm.lifetime.end.p0(ptr %11) #12
  %54 = load i32, ptr %12, align 4
  switch i32 %54, label %56 [
    i32 0, label %55
    i32 1, label %55
  ]

55:                                               ; preds = %53, %53
  ret void

56:                                               ; preds = %53
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @weigh_columns(ptr noalias noundef %0, ptr noalias noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca float, align 4
  %14 = alloca i32, align 4
  store ptr %0, ptr %6, align 8, !tbaa !11
  store ptr %1, ptr %7, align 8, !tbaa !11
  store ptr %2, ptr %8, align 8, !tbaa !11
  store i32 %3, ptr %9, align 4, !tbaa !6
  store i32 %4, ptr %10, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %11) #12
  %15 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %15, ptr %11, align 4, !tbaa !6
  %16 = load i32, ptr %11, align 4, !tbaa !6
  %17 = load i32, ptr %10, align 4, !tbaa !6
  %18 = icmp sge i32 %16, %17
  br i1 %18, label %19, label %20

19:                                               ; preds = %5
  store i32 1, ptr %12, align 4
  br label %53

20:                                               ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %13) #12
  store float 0.000000e+00, ptr %13, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %14) #12
  store i32 0, ptr %14, align 4, !tbaa !6
  br label %21

21:                                               ; preds = %44, %20
  %22 = load i32, ptr %14, align 4, !tbaa !6
  %23 = load i32, ptr %9, align 4, !tbaa !6
  %24 = icmp slt i32 %22, %23
  br i1 %24, label %26, label %25

25:                                               ; preds = %21
  store i32 2, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr %14) #12
  br label %47

26:                                               ; preds = %21
  %27 = load ptr, ptr %7, align 8, !tbaa !11
  %28 = load i32, ptr %14, align 4, !tbaa !6
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds float, ptr %27, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !14
  %32 = load ptr, ptr %6, align 8, !tbaa !11
  %33 = load i32, ptr %14, align 4, !tbaa !6
  %34 = load i32, ptr %10, align 4, !tbaa !6
  %35 = mul nsw i32 %33, %34
  %36 = load i32, ptr %11, align 4, !tbaa !6
  %37 = add nsw i32 %35, %36
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds float, ptr %32, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !14
  %41 = fmul contract float %31, %40
  %42 = load float, ptr %13, align 4, !tbaa !14
  %43 = fadd contract float %42, %41
  store float %43, ptr %13, align 4, !tbaa !14
  br label %44

44:                                               ; preds = %26
  %45 = load i32, ptr %14, align 4, !tbaa !6
  %46 = add nsw i32 %45, 1
  store i32 %46, ptr %14, align 4, !tbaa !6
  br label %21, !llvm.loop !37

47:                                               ; preds = %25
  %48 = load float, ptr %13, align 4, !tbaa !14
  %49 = load ptr, ptr %8, align 8, !tbaa !11
  %50 = load i32, ptr %11, align 4, !tbaa !6
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds float, ptr %49, i64 %51
  store float %48, ptr %52, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %13) #12
  store i32 0, ptr %12, align 4
  br label %53

53:                                               ; preds = %47, %19
  call void @llvm.lifetime.end.p0(ptr %11) #12
  %54 = load i32, ptr %12, align 4
  switch i32 %54, label %56 [
    i32 0, label %55
    i32 1, label %55
  ]

55:                                               ; preds = %53, %53
  ret void

56:                                               ; preds = %53
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @digit_sums(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store ptr %1, ptr %6, align 8, !tbaa !20
  store i32 %2, ptr %7, align 4, !tbaa !6
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #12
  %13 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %13, ptr %9, align 4, !tbaa !6
  %14 = load i32, ptr %9, align 4, !tbaa !6
  %15 = load i32, ptr %7, align 4, !tbaa !6
  %16 = icmp sge i32 %14, %15
  br i1 %16, label %17, label %18

17:                                               ; preds = %4
  store i32 1, ptr %10, align 4
  br label %44

18:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %11) #12
  store i32 0, ptr %11, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %12) #12
  %19 = load ptr, ptr %5, align 8, !tbaa !20
  %20 = load i32, ptr %9, align 4, !tbaa !6
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds i32, ptr %19, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !6
  store i32 %23, ptr %12, align 4, !tbaa !6
  br label %24

24:                                               ; preds = %34, %18
  %25 = load i32, ptr %12, align 4, !tbaa !6
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %28, label %27

27:                                               ; preds = %24
  store i32 2, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr %12) #12
  br label %38

28:                                               ; preds = %24
  %29 = load i32, ptr %12, align 4, !tbaa !6
  %30 = load i32, ptr %8, align 4, !tbaa !6
  %31 = urem i32 %29, %30
  %32 = load i32, ptr %11, align 4, !tbaa !6
  %33 = add i32 %32, %31
  store i32 %33, ptr %11, align 4, !tbaa !6
  br label %34

34:                                               ; preds = %28
  %35 = load i32, ptr %8, align 4, !tbaa !6
  %36 = load i32, ptr %12, align 4, !tbaa !6
  %37 = udiv i32 %36, %35
  store i32 %37, ptr %12, align 4, !tbaa !6
  br label %24, !llvm.loop !38

38:                                               ; preds = %27
  %39 = load i32, ptr %11, align 4, !tbaa !6
  %40 = load ptr, ptr %6, align 8, !tbaa !20
  %41 = load i32, ptr %9, align 4, !tbaa !6
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds i32, ptr %40, i64 %42
  store i32 %39, ptr %43, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %11) #12
  store i32 0, ptr %10, align 4
  br label %44

44:                                               ; preds = %38, %17
  call void @llvm.lifetime.end.p0(ptr %9) #12
  %45 = load i32, ptr %10, align 4
  switch i32 %45, label %47 [
    i32 0, label %46
    i32 1, label %46
  ]

46:                                               ; preds = %44, %44
  ret void

47:                                               ; preds = %44
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @modular_powers(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i64 noundef %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %6, align 8, !tbaa !20
  store ptr %1, ptr %7, align 8, !tbaa !20
  store i32 %2, ptr %8, align 4, !tbaa !6
  store i32 %3, ptr %9, align 4, !tbaa !6
  store i64 %4, ptr %10, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %11) #12
  %15 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %15, ptr %11, align 4, !tbaa !6
  %16 = load i32, ptr %11, align 4, !tbaa !6
  %17 = load i32, ptr %8, align 4, !tbaa !6
  %18 = icmp sge i32 %16, %17
  br i1 %18, label %19, label %20

19:                                               ; preds = %5
  store i32 1, ptr %12, align 4
  br label %56

20:                                               ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %13) #12
  store i64 1, ptr %13, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %14) #12
  %21 = load ptr, ptr %6, align 8, !tbaa !20
  %22 = load i32, ptr %11, align 4, !tbaa !6
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i32, ptr %21, i64 %23
  %25 = load i32, ptr %24, align 4, !tbaa !6
  %26 = zext i32 %25 to i64
  store i64 %26, ptr %14, align 8, !tbaa !39
  br label %27

27:                                               ; preds = %46, %20
  %28 = load i32, ptr %9, align 4, !tbaa !6
  %29 = icmp ne i32 %28, 0
  br i1 %29, label %30, label %49

30:                                               ; preds = %27
  %31 = load i32, ptr %9, align 4, !tbaa !6
  %32 = urem i32 %31, 2
  %33 = icmp ne i32 %32, 0
  br i1 %33, label %34, label %40

34:                                               ; preds = %30
  %35 = load i64, ptr %13, align 8, !tbaa !39
  %36 = load i64, ptr %14, align 8, !tbaa !39
  %37 = mul i64 %35, %36
  %38 = load i64, ptr %10, align 8, !tbaa !39
  %39 = urem i64 %37, %38
  store i64 %39, ptr %13, align 8, !tbaa !39
  br label %40

40:                                               ; preds = %34, %30
  %41 = load i64, ptr %14, align 8, !tbaa !39
  %42 = load i64, ptr %14, align 8, !tbaa !39
  %43 = mul i64 %41, %42
  %44 = load i64, ptr %10, align 8, !tbaa !39
  %45 = urem i64 %43, %44
  store i64 %45, ptr %14, align 8, !tbaa !39
  br label %46

46:                                               ; preds = %40
  %47 = load i32, ptr %9, align 4, !tbaa !6
  %48 = udiv i32 %47, 2
  store i32 %48, ptr %9, align 4, !tbaa !6
  br label %27, !llvm.loop !41

49:                                               ; preds = %27
  %50 = load i64, ptr %13, align 8, !tbaa !39
  %51 = trunc i64 %50 to i32
  %52 = load ptr, ptr %7, align 8, !tbaa !20
  %53 = load i32, ptr %11, align 4, !tbaa !6
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds i32, ptr %52, i64 %54
  store i32 %51, ptr %55, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %14) #12
  call void @llvm.lifetime.end.p0(ptr %13) #12
  store i32 0, ptr %12, align 4
  br label %56

56:                                               ; preds = %49, %19
  call void @llvm.lifetime.end.p0(ptr %11) #12
  %57 = load i32, ptr %12, align 4
  switch i32 %57, label %59 [
    i32 0, label %58
    i32 1, label %58
  ]

58:                                               ; preds = %56, %56
  ret void

59:                                               ; preds = %56
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @rank_stars(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store ptr %1, ptr %6, align 8, !tbaa !20
  store ptr %2, ptr %7, align 8, !tbaa !42
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #12
  %12 = call noundef i32 @_Z12thread_indexv() #13
  store i32 %12, ptr %9, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %10) #12
  %13 = load ptr, ptr %5, align 8, !tbaa !20
  %14 = load i32, ptr %9, align 4, !tbaa !6
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds i32, ptr %13, i64 %15
  %17 = load i32, ptr %16, align 4, !tbaa !6
  %18 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #13
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw [64 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ10rank_starsE6lights to ptr), i64 0, i64 %19
  store i32 %17, ptr %20, align 4, !tbaa !6
  store i32 %17, ptr %10, align 4, !tbaa !6
  %21 = load ptr, ptr %6, align 8, !tbaa !20
  %22 = load i32, ptr %9, align 4, !tbaa !6
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i32, ptr %21, i64 %23
  %25 = load i32, ptr %24, align 4, !tbaa !6
  %26 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #13
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds nuw [64 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ10rank_starsE6masses to ptr), i64 0, i64 %27
  store i32 %25, ptr %28, align 4, !tbaa !6
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %29 = load ptr, ptr %7, align 8, !tbaa !42
  %30 = load i32, ptr %9, align 4, !tbaa !6
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds %struct.Rank, ptr %29, i64 %31
  %33 = getelementptr inbounds nuw %struct.Rank, ptr %32, i32 0, i32 1
  store i32 0, ptr %33, align 4, !tbaa !44
  %34 = load ptr, ptr %7, align 8, !tbaa !42
  %35 = load i32, ptr %9, align 4, !tbaa !6
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds %struct.Rank, ptr %34, i64 %36
  %38 = getelementptr inbounds nuw %struct.Rank, ptr %37, i32 0, i32 0
  store i32 0, ptr %38, align 4, !tbaa !46
  call void @llvm.lifetime.start.p0(ptr %11) #12
  store i32 0, ptr %11, align 4, !tbaa !6
  br label %39

39:                                               ; preds = %71, %4
  %40 = load i32, ptr %11, align 4, !tbaa !6
  %41 = load i32, ptr %8, align 4, !tbaa !6
  %42 = icmp slt i32 %40, %41
  br i1 %42, label %44, label %43

43:                                               ; preds = %39
  call void @llvm.lifetime.end.p0(ptr %11) #12
  br label %74

44:                                               ; preds = %39
  %45 = load i32, ptr %11, align 4, !tbaa !6
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds [64 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ10rank_starsE6lights to ptr), i64 0, i64 %46
  %48 = load i32, ptr %47, align 4, !tbaa !6
  %49 = load i32, ptr %10, align 4, !tbaa !6
  %50 = icmp sgt i32 %48, %49
  br i1 %50, label %51, label %70

51:                                               ; preds = %44
  %52 = load ptr, ptr %7, align 8, !tbaa !42
  %53 = load i32, ptr %9, align 4, !tbaa !6
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds %struct.Rank, ptr %52, i64 %54
  %56 = getelementptr inbounds nuw %struct.Rank, ptr %55, i32 0, i32 0
  %57 = load i32, ptr %56, align 4, !tbaa !46
  %58 = add nsw i32 %57, 1
  store i32 %58, ptr %56, align 4, !tbaa !46
  %59 = load i32, ptr %11, align 4, !tbaa !6
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [64 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ10rank_starsE6masses to ptr), i64 0, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !6
  %63 = load ptr, ptr %7, align 8, !tbaa !42
  %64 = load i32, ptr %9, align 4, !tbaa !6
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds %struct.Rank, ptr %63, i64 %65
  %67 = getelementptr inbounds nuw %struct.Rank, ptr %66, i32 0, i32 1
  %68 = load i32, ptr %67, align 4, !tbaa !44
  %69 = add nsw i32 %68, %62
  store i32 %69, ptr %67, align 4, !tbaa !44
  br label %70

70:                                               ; preds = %51, %44
  br label %71

71:                                               ; preds = %70
  %72 = load i32, ptr %11, align 4, !tbaa !6
  %73 = add nsw i32 %72, 1
  store i32 %73, ptr %11, align 4, !tbaa !6
  br label %39, !llvm.loop !47

74:                                               ; preds = %43
  call void @llvm.lifetime.end.p0(ptr %10) #12
  call void @llvm.lifetime.end.p0(ptr %9) #12
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #8 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %1
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #9

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #8 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #8 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  ret i32 %1
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #10

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #11

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #10

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent inlinehint mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { convergent mustprogress noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #7 = { alwaysinline convergent mustprogress noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #8 = { alwaysinline convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #9 = { convergent nocallback nounwind }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #12 = { nounwind }
attributes #13 = { convergent nounwind }
attributes #14 = { convergent noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4, !5}
!llvm.errno.tbaa = !{!6}
!nvvmir.version = !{!10}

!0 = !{i32 2, !"SDK Version", [2 x i32] [i32 12, i32 9]}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!"clang version 3.8.0 (tags/RELEASE_380/final)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{i32 2, i32 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"p1 float", !13, i64 0}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !8, i64 0}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
!19 = distinct !{!19, !17}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 int", !13, i64 0}
!22 = !{}
!23 = !{i64 4}
!24 = distinct !{!24, !17, !25}
!25 = !{!"llvm.loop.unroll.enable"}
!26 = distinct !{!26, !17}
!27 = distinct !{!27, !17}
!28 = distinct !{!28, !17}
!29 = distinct !{!29, !17}
!30 = distinct !{!30, !17}
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 _ZTS5Fault", !13, i64 0}
!33 = !{!34, !7, i64 0}
!34 = !{!"_ZTS5Fault", !7, i64 0, !7, i64 4}
!35 = !{!34, !7, i64 4}
!36 = distinct !{!36, !17}
!37 = distinct !{!37, !17}
!38 = distinct !{!38, !17}
!39 = !{!40, !40, i64 0}
!40 = !{!"long", !8, i64 0}
!41 = distinct !{!41, !17}
!42 = !{!43, !43, i64 0}
!43 = !{!"p1 _ZTS4Rank", !13, i64 0}
!44 = !{!45, !7, i64 4}
!45 = !{!"_ZTS4Rank", !7, i64 0, !7, i64 4}
!46 = !{!45, !7, i64 0}
!47 = distinct !{!47, !17}
