; ModuleID = 'accesses.cu'
source_filename = "accesses.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_gridDim_t = type { i8 }
%struct.Particle = type { %struct.float4, %struct.float4 }
%struct.float4 = type { float, float, float, float }
%struct.Samples = type { [4 x i32] }

$_Z12thread_indexv = comdat any

$_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_yEv = comdat any

$_Z5crossPKfiii = comdat any

$_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv = comdat any

$_Z8range_ofRK7Samples = comdat any

@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@tile = external dso_local addrspace(3) global [0 x float], align 4
@_ZZ6decodeE6common = internal addrspace(3) global [128 x i32] undef, align 4
@gridDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_gridDim_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @order_pairs(ptr noundef %0, i32 noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca %struct.Particle, align 16
  %11 = alloca %struct.Particle, align 16
  store ptr %0, ptr %4, align 8, !tbaa !11
  store i32 %1, ptr %5, align 4, !tbaa !6
  store i32 %2, ptr %6, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %7) #8
  %12 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %12, ptr %7, align 4, !tbaa !6
  %13 = load i32, ptr %7, align 4, !tbaa !6
  %14 = load i32, ptr %5, align 4, !tbaa !6
  %15 = icmp sge i32 %13, %14
  br i1 %15, label %16, label %17

16:                                               ; preds = %3
  store i32 1, ptr %8, align 4
  br label %54

17:                                               ; preds = %3
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %18 = load i32, ptr %7, align 4, !tbaa !6
  %19 = mul nsw i32 2, %18
  %20 = load i32, ptr %7, align 4, !tbaa !6
  %21 = load i32, ptr %6, align 4, !tbaa !6
  %22 = sub nsw i32 %21, 1
  %23 = and i32 %20, %22
  %24 = sub nsw i32 %19, %23
  store i32 %24, ptr %9, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %10) #8
  %25 = load ptr, ptr %4, align 8, !tbaa !11
  %26 = load i32, ptr %9, align 4, !tbaa !6
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds %struct.Particle, ptr %25, i64 %27
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %10, ptr align 16 %28, i64 32, i1 false), !tbaa.struct !14
  call void @llvm.lifetime.start.p0(ptr %11) #8
  %29 = load ptr, ptr %4, align 8, !tbaa !11
  %30 = load i32, ptr %9, align 4, !tbaa !6
  %31 = load i32, ptr %6, align 4, !tbaa !6
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds %struct.Particle, ptr %29, i64 %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %11, ptr align 16 %34, i64 32, i1 false), !tbaa.struct !14
  %35 = getelementptr inbounds nuw %struct.Particle, ptr %10, i32 0, i32 0
  %36 = getelementptr inbounds nuw %struct.float4, ptr %35, i32 0, i32 2
  %37 = load float, ptr %36, align 8, !tbaa !17
  %38 = getelementptr inbounds nuw %struct.Particle, ptr %11, i32 0, i32 0
  %39 = getelementptr inbounds nuw %struct.float4, ptr %38, i32 0, i32 2
  %40 = load float, ptr %39, align 8, !tbaa !17
  %41 = fcmp contract ogt float %37, %40
  br i1 %41, label %42, label %53

42:                                               ; preds = %17
  %43 = load ptr, ptr %4, align 8, !tbaa !11
  %44 = load i32, ptr %9, align 4, !tbaa !6
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds %struct.Particle, ptr %43, i64 %45
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %46, ptr align 16 %11, i64 32, i1 false), !tbaa.struct !14
  %47 = load ptr, ptr %4, align 8, !tbaa !11
  %48 = load i32, ptr %9, align 4, !tbaa !6
  %49 = load i32, ptr %6, align 4, !tbaa !6
  %50 = add nsw i32 %48, %49
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds %struct.Particle, ptr %47, i64 %51
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %52, ptr align 16 %10, i64 32, i1 false), !tbaa.struct !14
  br label %53

53:                                               ; preds = %42, %17
  call void @llvm.lifetime.end.p0(ptr %11) #8
  call void @llvm.lifetime.end.p0(ptr %10) #8
  call void @llvm.lifetime.end.p0(ptr %9) #8
  store i32 0, ptr %8, align 4
  br label %54

54:                                               ; preds = %53, %16
  call void @llvm.lifetime.end.p0(ptr %7) #8
  %55 = load i32, ptr %8, align 4
  switch i32 %55, label %57 [
    i32 0, label %56
    i32 1, label %56
  ]

56:                                               ; preds = %54, %54
  ret void

57:                                               ; preds = %54
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_Z12thread_indexv() #2 comdat {
  %1 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #9
  %2 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #9
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %5 = add i32 %3, %4
  ret i32 %5
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @row_distances(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store ptr %1, ptr %6, align 8, !tbaa !20
  store i32 %2, ptr %7, align 4, !tbaa !6
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %14 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #9
  store i32 %14, ptr %9, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %10) #8
  %15 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #9
  %16 = load i32, ptr %9, align 4, !tbaa !6
  %17 = mul i32 %15, %16
  %18 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv() #9
  %19 = add i32 %17, %18
  store i32 %19, ptr %10, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %11) #8
  %20 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  store i32 %20, ptr %11, align 4, !tbaa !6
  br label %21

21:                                               ; preds = %43, %4
  %22 = load i32, ptr %11, align 4, !tbaa !6
  %23 = load i32, ptr %7, align 4, !tbaa !6
  %24 = icmp slt i32 %22, %23
  br i1 %24, label %26, label %25

25:                                               ; preds = %21
  call void @llvm.lifetime.end.p0(ptr %11) #8
  br label %47

26:                                               ; preds = %21
  %27 = load ptr, ptr %5, align 8, !tbaa !20
  %28 = load i32, ptr %10, align 4, !tbaa !6
  %29 = load i32, ptr %7, align 4, !tbaa !6
  %30 = mul nsw i32 %28, %29
  %31 = load i32, ptr %11, align 4, !tbaa !6
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %27, i64 %33
  %35 = load float, ptr %34, align 4, !tbaa !15
  %36 = load i32, ptr %11, align 4, !tbaa !6
  %37 = load i32, ptr %8, align 4, !tbaa !6
  %38 = mul nsw i32 %36, %37
  %39 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv() #9
  %40 = add i32 %38, %39
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw [0 x float], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i64 %41
  store float %35, ptr %42, align 4, !tbaa !15
  br label %43

43:                                               ; preds = %26
  %44 = load i32, ptr %9, align 4, !tbaa !6
  %45 = load i32, ptr %11, align 4, !tbaa !6
  %46 = add nsw i32 %45, %44
  store i32 %46, ptr %11, align 4, !tbaa !6
  br label %21, !llvm.loop !22

47:                                               ; preds = %25
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.lifetime.start.p0(ptr %12) #8
  store float 0.000000e+00, ptr %12, align 4, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %13) #8
  store i32 0, ptr %13, align 4, !tbaa !6
  br label %48

48:                                               ; preds = %74, %47
  %49 = load i32, ptr %13, align 4, !tbaa !6
  %50 = load i32, ptr %7, align 4, !tbaa !6
  %51 = icmp slt i32 %49, %50
  br i1 %51, label %53, label %52

52:                                               ; preds = %48
  call void @llvm.lifetime.end.p0(ptr %13) #8
  br label %77

53:                                               ; preds = %48
  %54 = load i32, ptr %13, align 4, !tbaa !6
  %55 = load i32, ptr %8, align 4, !tbaa !6
  %56 = mul nsw i32 %54, %55
  %57 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv() #9
  %58 = add i32 %56, %57
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds nuw [0 x float], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i64 %59
  %61 = load float, ptr %60, align 4, !tbaa !15
  %62 = load i32, ptr %13, align 4, !tbaa !6
  %63 = load i32, ptr %8, align 4, !tbaa !6
  %64 = mul nsw i32 %62, %63
  %65 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %66 = add i32 %64, %65
  %67 = zext i32 %66 to i64
  %68 = getelementptr inbounds nuw [0 x float], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i64 %67
  %69 = load float, ptr %68, align 4, !tbaa !15
  %70 = fsub contract float %61, %69
  %71 = call contract float @llvm.fabs.f32(float %70)
  %72 = load float, ptr %12, align 4, !tbaa !15
  %73 = fadd contract float %72, %71
  store float %73, ptr %12, align 4, !tbaa !15
  br label %74

74:                                               ; preds = %53
  %75 = load i32, ptr %13, align 4, !tbaa !6
  %76 = add nsw i32 %75, 1
  store i32 %76, ptr %13, align 4, !tbaa !6
  br label %48, !llvm.loop !24

77:                                               ; preds = %52
  %78 = load float, ptr %12, align 4, !tbaa !15
  %79 = load ptr, ptr %6, align 8, !tbaa !20
  %80 = load i32, ptr %10, align 4, !tbaa !6
  %81 = load i32, ptr %9, align 4, !tbaa !6
  %82 = mul nsw i32 %80, %81
  %83 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %84 = add i32 %82, %83
  %85 = zext i32 %84 to i64
  %86 = getelementptr inbounds nuw float, ptr %79, i64 %85
  store float %78, ptr %86, align 4, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %12) #8
  call void @llvm.lifetime.end.p0(ptr %10) #8
  call void @llvm.lifetime.end.p0(ptr %9) #8
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %1
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #6

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @wave_step(ptr noalias noundef %0, ptr noalias noundef %1, i32 noundef %2, float noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca float, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca float, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store ptr %1, ptr %6, align 8, !tbaa !20
  store i32 %2, ptr %7, align 4, !tbaa !6
  store float %3, ptr %8, align 4, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %14 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %14, ptr %9, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %10) #8
  %15 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_yEv() #9
  %16 = add i32 %15, 2
  store i32 %16, ptr %10, align 4, !tbaa !6
  %17 = load i32, ptr %9, align 4, !tbaa !6
  %18 = icmp slt i32 %17, 2
  br i1 %18, label %24, label %19

19:                                               ; preds = %4
  %20 = load i32, ptr %9, align 4, !tbaa !6
  %21 = load i32, ptr %7, align 4, !tbaa !6
  %22 = sub nsw i32 %21, 2
  %23 = icmp sge i32 %20, %22
  br i1 %23, label %24, label %25

24:                                               ; preds = %19, %4
  store i32 1, ptr %11, align 4
  br label %69

25:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(ptr %12) #8
  %26 = load ptr, ptr %5, align 8, !tbaa !20
  %27 = load i32, ptr %10, align 4, !tbaa !6
  %28 = mul nsw i32 %27, 1024
  %29 = load i32, ptr %9, align 4, !tbaa !6
  %30 = add nsw i32 %28, %29
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds float, ptr %26, i64 %31
  %33 = load float, ptr %32, align 4, !tbaa !15
  store float %33, ptr %12, align 4, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %13) #8
  %34 = load ptr, ptr %5, align 8, !tbaa !20
  %35 = load i32, ptr %9, align 4, !tbaa !6
  %36 = load i32, ptr %10, align 4, !tbaa !6
  %37 = call contract noundef float @_Z5crossPKfiii(ptr noundef %34, i32 noundef %35, i32 noundef %36, i32 noundef 1) #9
  %38 = fmul contract float 1.600000e+01, %37
  %39 = load ptr, ptr %5, align 8, !tbaa !20
  %40 = load i32, ptr %9, align 4, !tbaa !6
  %41 = load i32, ptr %10, align 4, !tbaa !6
  %42 = call contract noundef float @_Z5crossPKfiii(ptr noundef %39, i32 noundef %40, i32 noundef %41, i32 noundef 2) #9
  %43 = fsub contract float %38, %42
  %44 = load float, ptr %12, align 4, !tbaa !15
  %45 = fmul contract float 6.000000e+01, %44
  %46 = fsub contract float %43, %45
  store float %46, ptr %13, align 4, !tbaa !15
  %47 = load float, ptr %12, align 4, !tbaa !15
  %48 = fmul contract float 2.000000e+00, %47
  %49 = load ptr, ptr %6, align 8, !tbaa !20
  %50 = load i32, ptr %10, align 4, !tbaa !6
  %51 = mul nsw i32 %50, 1024
  %52 = load i32, ptr %9, align 4, !tbaa !6
  %53 = add nsw i32 %51, %52
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %49, i64 %54
  %56 = load float, ptr %55, align 4, !tbaa !15
  %57 = fsub contract float %48, %56
  %58 = load float, ptr %8, align 4, !tbaa !15
  %59 = load float, ptr %13, align 4, !tbaa !15
  %60 = fmul contract float %58, %59
  %61 = fadd contract float %57, %60
  %62 = load ptr, ptr %6, align 8, !tbaa !20
  %63 = load i32, ptr %10, align 4, !tbaa !6
  %64 = mul nsw i32 %63, 1024
  %65 = load i32, ptr %9, align 4, !tbaa !6
  %66 = add nsw i32 %64, %65
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr %62, i64 %67
  store float %61, ptr %68, align 4, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %13) #8
  call void @llvm.lifetime.end.p0(ptr %12) #8
  store i32 0, ptr %11, align 4
  br label %69

69:                                               ; preds = %25, %24
  call void @llvm.lifetime.end.p0(ptr %10) #8
  call void @llvm.lifetime.end.p0(ptr %9) #8
  %70 = load i32, ptr %11, align 4
  switch i32 %70, label %72 [
    i32 0, label %71
    i32 1, label %71
  ]

71:                                               ; preds = %69, %69
  ret void

72:                                               ; preds = %69
  unreachable
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_yEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  ret i32 %1
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local noundef float @_Z5crossPKfiii(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) #2 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !20
  store i32 %1, ptr %6, align 4, !tbaa !6
  store i32 %2, ptr %7, align 4, !tbaa !6
  store i32 %3, ptr %8, align 4, !tbaa !6
  %9 = load ptr, ptr %5, align 8, !tbaa !20
  %10 = load i32, ptr %7, align 4, !tbaa !6
  %11 = mul nsw i32 %10, 1024
  %12 = load i32, ptr %6, align 4, !tbaa !6
  %13 = add nsw i32 %11, %12
  %14 = load i32, ptr %8, align 4, !tbaa !6
  %15 = sub nsw i32 %13, %14
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds float, ptr %9, i64 %16
  %18 = load float, ptr %17, align 4, !tbaa !15
  %19 = load ptr, ptr %5, align 8, !tbaa !20
  %20 = load i32, ptr %7, align 4, !tbaa !6
  %21 = mul nsw i32 %20, 1024
  %22 = load i32, ptr %6, align 4, !tbaa !6
  %23 = add nsw i32 %21, %22
  %24 = load i32, ptr %8, align 4, !tbaa !6
  %25 = add nsw i32 %23, %24
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds float, ptr %19, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !15
  %29 = fadd contract float %18, %28
  %30 = load ptr, ptr %5, align 8, !tbaa !20
  %31 = load i32, ptr %7, align 4, !tbaa !6
  %32 = load i32, ptr %8, align 4, !tbaa !6
  %33 = sub nsw i32 %31, %32
  %34 = mul nsw i32 %33, 1024
  %35 = load i32, ptr %6, align 4, !tbaa !6
  %36 = add nsw i32 %34, %35
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds float, ptr %30, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !15
  %40 = fadd contract float %29, %39
  %41 = load ptr, ptr %5, align 8, !tbaa !20
  %42 = load i32, ptr %7, align 4, !tbaa !6
  %43 = load i32, ptr %8, align 4, !tbaa !6
  %44 = add nsw i32 %42, %43
  %45 = mul nsw i32 %44, 1024
  %46 = load i32, ptr %6, align 4, !tbaa !6
  %47 = add nsw i32 %45, %46
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds float, ptr %41, i64 %48
  %50 = load float, ptr %49, align 4, !tbaa !15
  %51 = fadd contract float %40, %50
  ret float %51
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @bounce(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noalias noundef %3, ptr noalias noundef %4, i32 noundef %5, float noundef %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca float, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca float, align 4
  store ptr %0, ptr %8, align 8, !tbaa !20
  store ptr %1, ptr %9, align 8, !tbaa !20
  store ptr %2, ptr %10, align 8, !tbaa !20
  store ptr %3, ptr %11, align 8, !tbaa !20
  store ptr %4, ptr %12, align 8, !tbaa !20
  store i32 %5, ptr %13, align 4, !tbaa !6
  store float %6, ptr %14, align 4, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %15) #8
  %18 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %18, ptr %15, align 4, !tbaa !6
  %19 = load i32, ptr %15, align 4, !tbaa !6
  %20 = load i32, ptr %13, align 4, !tbaa !6
  %21 = icmp sge i32 %19, %20
  br i1 %21, label %22, label %23

22:                                               ; preds = %7
  store i32 1, ptr %16, align 4
  br label %79

23:                                               ; preds = %7
  call void @llvm.lifetime.start.p0(ptr %17) #8
  %24 = load ptr, ptr %8, align 8, !tbaa !20
  %25 = load i32, ptr %15, align 4, !tbaa !6
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds float, ptr %24, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !15
  %29 = load float, ptr %14, align 4, !tbaa !15
  %30 = load ptr, ptr %9, align 8, !tbaa !20
  %31 = load i32, ptr %15, align 4, !tbaa !6
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %30, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !15
  %35 = fmul contract float %29, %34
  %36 = fadd contract float %28, %35
  store float %36, ptr %17, align 4, !tbaa !15
  %37 = load float, ptr %17, align 4, !tbaa !15
  %38 = fcmp contract olt float %37, 0.000000e+00
  br i1 %38, label %39, label %60

39:                                               ; preds = %23
  %40 = load ptr, ptr %10, align 8, !tbaa !20
  %41 = load i32, ptr %15, align 4, !tbaa !6
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %40, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !15
  %45 = fneg contract float %44
  %46 = load ptr, ptr %9, align 8, !tbaa !20
  %47 = load i32, ptr %15, align 4, !tbaa !6
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds float, ptr %46, i64 %48
  %50 = load float, ptr %49, align 4, !tbaa !15
  %51 = fmul contract float %45, %50
  %52 = load ptr, ptr %12, align 8, !tbaa !20
  %53 = load i32, ptr %15, align 4, !tbaa !6
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %52, i64 %54
  store float %51, ptr %55, align 4, !tbaa !15
  %56 = load ptr, ptr %11, align 8, !tbaa !20
  %57 = load i32, ptr %15, align 4, !tbaa !6
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %56, i64 %58
  store float 0.000000e+00, ptr %59, align 4, !tbaa !15
  br label %78

60:                                               ; preds = %23
  %61 = load float, ptr %17, align 4, !tbaa !15
  %62 = load ptr, ptr %11, align 8, !tbaa !20
  %63 = load i32, ptr %15, align 4, !tbaa !6
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds float, ptr %62, i64 %64
  store float %61, ptr %65, align 4, !tbaa !15
  %66 = load ptr, ptr %9, align 8, !tbaa !20
  %67 = load i32, ptr %15, align 4, !tbaa !6
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds float, ptr %66, i64 %68
  %70 = load float, ptr %69, align 4, !tbaa !15
  %71 = load float, ptr %14, align 4, !tbaa !15
  %72 = fmul contract float 1.000000e+01, %71
  %73 = fsub contract float %70, %72
  %74 = load ptr, ptr %12, align 8, !tbaa !20
  %75 = load i32, ptr %15, align 4, !tbaa !6
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds float, ptr %74, i64 %76
  store float %73, ptr %77, align 4, !tbaa !15
  br label %78

78:                                               ; preds = %60, %39
  call void @llvm.lifetime.end.p0(ptr %17) #8
  store i32 0, ptr %16, align 4
  br label %79

79:                                               ; preds = %78, %22
  call void @llvm.lifetime.end.p0(ptr %15) #8
  %80 = load i32, ptr %16, align 4
  switch i32 %80, label %82 [
    i32 0, label %81
    i32 1, label %81
  ]

81:                                               ; preds = %79, %79
  ret void

82:                                               ; preds = %79
  unreachable
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @decode(ptr noalias noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !25
  store ptr %1, ptr %6, align 8, !tbaa !25
  store ptr %2, ptr %7, align 8, !tbaa !25
  store i32 %3, ptr %8, align 4, !tbaa !6
  %11 = load ptr, ptr %5, align 8, !tbaa !25
  %12 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw i32, ptr %11, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !6
  %16 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw [128 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ6decodeE6common to ptr), i64 0, i64 %17
  store i32 %15, ptr %18, align 4, !tbaa !6
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %19 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %19, ptr %9, align 4, !tbaa !6
  br label %20

20:                                               ; preds = %50, %4
  %21 = load i32, ptr %9, align 4, !tbaa !6
  %22 = load i32, ptr %8, align 4, !tbaa !6
  %23 = icmp slt i32 %21, %22
  br i1 %23, label %25, label %24

24:                                               ; preds = %20
  call void @llvm.lifetime.end.p0(ptr %9) #8
  br label %55

25:                                               ; preds = %20
  call void @llvm.lifetime.start.p0(ptr %10) #8
  %26 = load ptr, ptr %6, align 8, !tbaa !25
  %27 = load i32, ptr %9, align 4, !tbaa !6
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds i32, ptr %26, i64 %28
  %30 = load i32, ptr %29, align 4, !tbaa !6
  store i32 %30, ptr %10, align 4, !tbaa !6
  %31 = load i32, ptr %10, align 4, !tbaa !6
  %32 = icmp slt i32 %31, 128
  br i1 %32, label %33, label %38

33:                                               ; preds = %25
  %34 = load i32, ptr %10, align 4, !tbaa !6
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds [128 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ6decodeE6common to ptr), i64 0, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !6
  br label %44

38:                                               ; preds = %25
  %39 = load ptr, ptr %5, align 8, !tbaa !25
  %40 = load i32, ptr %10, align 4, !tbaa !6
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds i32, ptr %39, i64 %41
  %43 = load i32, ptr %42, align 4, !tbaa !6
  br label %44

44:                                               ; preds = %38, %33
  %45 = phi i32 [ %37, %33 ], [ %43, %38 ]
  %46 = load ptr, ptr %7, align 8, !tbaa !25
  %47 = load i32, ptr %9, align 4, !tbaa !6
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds i32, ptr %46, i64 %48
  store i32 %45, ptr %49, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %10) #8
  br label %50

50:                                               ; preds = %44
  %51 = call noundef i32 @_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv() #9
  %52 = mul i32 %51, 128
  %53 = load i32, ptr %9, align 4, !tbaa !6
  %54 = add i32 %53, %52
  store i32 %54, ptr %9, align 4, !tbaa !6
  br label %20, !llvm.loop !27

55:                                               ; preds = %24
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN24__cuda_builtin_gridDim_t17__fetch_builtin_xEv() #4 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  ret i32 %1
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sample_ranges(ptr noundef %0, ptr noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !28
  store ptr %1, ptr %5, align 8, !tbaa !25
  store i32 %2, ptr %6, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %7) #8
  %8 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %8, ptr %7, align 4, !tbaa !6
  %9 = load i32, ptr %7, align 4, !tbaa !6
  %10 = load i32, ptr %6, align 4, !tbaa !6
  %11 = icmp slt i32 %9, %10
  br i1 %11, label %12, label %22

12:                                               ; preds = %3
  %13 = load ptr, ptr %4, align 8, !tbaa !28
  %14 = load i32, ptr %7, align 4, !tbaa !6
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds %struct.Samples, ptr %13, i64 %15
  %17 = call noundef i32 @_Z8range_ofRK7Samples(ptr noundef nonnull align 16 dereferenceable(16) %16) #9
  %18 = load ptr, ptr %5, align 8, !tbaa !25
  %19 = load i32, ptr %7, align 4, !tbaa !6
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds i32, ptr %18, i64 %20
  store i32 %17, ptr %21, align 4, !tbaa !6
  br label %22

22:                                               ; preds = %12, %3
  call void @llvm.lifetime.end.p0(ptr %7) #8
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_Z8range_ofRK7Samples(ptr noundef nonnull align 16 dereferenceable(16) %0) #2 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %3) #8
  store i32 1073741824, ptr %3, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %4) #8
  %9 = load i32, ptr %3, align 4, !tbaa !6
  %10 = sub nsw i32 0, %9
  store i32 %10, ptr %4, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %5) #8
  %11 = load ptr, ptr %2, align 8, !tbaa !28, !nonnull !30, !align !31
  %12 = getelementptr inbounds nuw %struct.Samples, ptr %11, i32 0, i32 0
  store ptr %12, ptr %5, align 8, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %6) #8
  %13 = load ptr, ptr %5, align 8, !tbaa !25, !nonnull !30, !align !32
  %14 = getelementptr inbounds [4 x i32], ptr %13, i64 0, i64 0
  store ptr %14, ptr %6, align 8, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %7) #8
  %15 = load ptr, ptr %5, align 8, !tbaa !25, !nonnull !30, !align !32
  %16 = getelementptr inbounds [4 x i32], ptr %15, i64 0, i64 0
  %17 = getelementptr inbounds i32, ptr %16, i64 4
  store ptr %17, ptr %7, align 8, !tbaa !25
  br label %18

18:                                               ; preds = %44, %1
  %19 = load ptr, ptr %6, align 8, !tbaa !25
  %20 = load ptr, ptr %7, align 8, !tbaa !25
  %21 = icmp ne ptr %19, %20
  br i1 %21, label %23, label %22

22:                                               ; preds = %18
  call void @llvm.lifetime.end.p0(ptr %7) #8
  call void @llvm.lifetime.end.p0(ptr %6) #8
  call void @llvm.lifetime.end.p0(ptr %5) #8
  br label %47

23:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(ptr %8) #8
  %24 = load ptr, ptr %6, align 8, !tbaa !25
  %25 = load i32, ptr %24, align 4, !tbaa !6
  store i32 %25, ptr %8, align 4, !tbaa !6
  %26 = load i32, ptr %8, align 4, !tbaa !6
  %27 = load i32, ptr %3, align 4, !tbaa !6
  %28 = icmp slt i32 %26, %27
  br i1 %28, label %29, label %31

29:                                               ; preds = %23
  %30 = load i32, ptr %8, align 4, !tbaa !6
  br label %33

31:                                               ; preds = %23
  %32 = load i32, ptr %3, align 4, !tbaa !6
  br label %33

33:                                               ; preds = %31, %29
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %3, align 4, !tbaa !6
  %35 = load i32, ptr %8, align 4, !tbaa !6
  %36 = load i32, ptr %4, align 4, !tbaa !6
  %37 = icmp sgt i32 %35, %36
  br i1 %37, label %38, label %40

38:                                               ; preds = %33
  %39 = load i32, ptr %8, align 4, !tbaa !6
  br label %42

40:                                               ; preds = %33
  %41 = load i32, ptr %4, align 4, !tbaa !6
  br label %42

42:                                               ; preds = %40, %38
  %43 = phi i32 [ %39, %38 ], [ %41, %40 ]
  store i32 %43, ptr %4, align 4, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %8) #8
  br label %44

44:                                               ; preds = %42
  %45 = load ptr, ptr %6, align 8, !tbaa !25
  %46 = getelementptr inbounds nuw i32, ptr %45, i32 1
  store ptr %46, ptr %6, align 8, !tbaa !25
  br label %18

47:                                               ; preds = %22
  %48 = load i32, ptr %4, align 4, !tbaa !6
  %49 = load i32, ptr %3, align 4, !tbaa !6
  %50 = sub nsw i32 %48, %49
  call void @llvm.lifetime.end.p0(ptr %4) #8
  call void @llvm.lifetime.end.p0(ptr %3) #8
  ret i32 %50
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @draw_stock(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  store ptr %0, ptr %5, align 8, !tbaa !33
  store ptr %1, ptr %6, align 8, !tbaa !25
  store ptr %2, ptr %7, align 8, !tbaa !33
  store i32 %3, ptr %8, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %13 = call noundef i32 @_Z12thread_indexv() #9
  store i32 %13, ptr %9, align 4, !tbaa !6
  %14 = load i32, ptr %9, align 4, !tbaa !6
  %15 = load i32, ptr %8, align 4, !tbaa !6
  %16 = icmp sge i32 %14, %15
  br i1 %16, label %17, label %18

17:                                               ; preds = %4
  store i32 1, ptr %10, align 4
  br label %35

18:                                               ; preds = %4
  %19 = load ptr, ptr %5, align 8, !tbaa !33
  %20 = load ptr, ptr %6, align 8, !tbaa !25
  %21 = load i32, ptr %9, align 4, !tbaa !6
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds i32, ptr %20, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !6
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds double, ptr %19, i64 %25
  %27 = load ptr, ptr %7, align 8, !tbaa !33
  %28 = load i32, ptr %9, align 4, !tbaa !6
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds double, ptr %27, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !35
  store double %31, ptr %11, align 8, !tbaa !35
  %32 = load double, ptr %11, align 8
  %33 = atomicrmw fsub ptr %26, double %32 monotonic, align 8
  store double %33, ptr %12, align 8
  %34 = load double, ptr %12, align 8, !tbaa !35
  store i32 0, ptr %10, align 4
  br label %35

35:                                               ; preds = %18, %17
  call void @llvm.lifetime.end.p0(ptr %9) #8
  %36 = load i32, ptr %10, align 4
  switch i32 %36, label %38 [
    i32 0, label %37
    i32 1, label %37
  ]

37:                                               ; preds = %35, %35
  ret void

38:                                               ; preds = %35
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #7

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent inlinehint mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { alwaysinline convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #5 = { convergent nocallback nounwind }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { convergent nounwind }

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
!12 = !{!"p1 _ZTS8Particle", !13, i64 0}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{i64 0, i64 4, !15, i64 4, i64 4, !15, i64 8, i64 4, !15, i64 12, i64 4, !15, i64 16, i64 4, !15, i64 20, i64 4, !15, i64 24, i64 4, !15, i64 28, i64 4, !15}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !8, i64 0}
!17 = !{!18, !16, i64 8}
!18 = !{!"_ZTS8Particle", !19, i64 0, !19, i64 16}
!19 = !{!"_ZTS6float4", !16, i64 0, !16, i64 4, !16, i64 8, !16, i64 12}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 float", !13, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = distinct !{!24, !23}
!25 = !{!26, !26, i64 0}
!26 = !{!"p1 int", !13, i64 0}
!27 = distinct !{!27, !23}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 _ZTS7Samples", !13, i64 0}
!30 = !{}
!31 = !{i64 16}
!32 = !{i64 4}
!33 = !{!34, !34, i64 0}
!34 = !{!"p1 double", !13, i64 0}
!35 = !{!36, !36, i64 0}
!36 = !{!"double", !8, i64 0}
