; ModuleID = 'fast_math.cu'
source_filename = "fast_math.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.float2 = type { float, float }

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv = comdat any

@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@.str = private unnamed_addr constant [11 x i8] c"__CUDA_FTZ\00", align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @shade(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, float noundef nofpclass(nan inf) %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca float, align 4
  %16 = alloca float, align 4
  %17 = alloca i32, align 4
  store ptr %0, ptr %7, align 8, !tbaa !11
  store ptr %1, ptr %8, align 8, !tbaa !11
  store ptr %2, ptr %9, align 8, !tbaa !11
  store i32 %3, ptr %10, align 4, !tbaa !6
  store i32 %4, ptr %11, align 4, !tbaa !6
  store float %5, ptr %12, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %13) #8
  %18 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #9
  %19 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #9
  %20 = mul i32 %18, %19
  %21 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %22 = add i32 %20, %21
  store i32 %22, ptr %13, align 4, !tbaa !6
  %23 = load i32, ptr %13, align 4, !tbaa !6
  %24 = load i32, ptr %10, align 4, !tbaa !6
  %25 = icmp sge i32 %23, %24
  br i1 %25, label %26, label %27

26:                                               ; preds = %6
  store i32 1, ptr %14, align 4
  br label %63

27:                                               ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %15) #8
  %28 = load ptr, ptr %7, align 8, !tbaa !11
  %29 = load i32, ptr %13, align 4, !tbaa !6
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds float, ptr %28, i64 %30
  %32 = load float, ptr %31, align 4, !tbaa !14
  store float %32, ptr %15, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %16) #8
  store float 0.000000e+00, ptr %16, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %17) #8
  store i32 0, ptr %17, align 4, !tbaa !6
  br label %33

33:                                               ; preds = %50, %27
  %34 = load i32, ptr %17, align 4, !tbaa !6
  %35 = load i32, ptr %11, align 4, !tbaa !6
  %36 = icmp slt i32 %34, %35
  br i1 %36, label %38, label %37

37:                                               ; preds = %33
  store i32 2, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr %17) #8
  br label %53

38:                                               ; preds = %33
  %39 = load float, ptr %15, align 4, !tbaa !14
  %40 = load ptr, ptr %8, align 8, !tbaa !11
  %41 = load i32, ptr %17, align 4, !tbaa !6
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %40, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !14
  %45 = fmul fast float %39, %44
  %46 = load float, ptr %12, align 4, !tbaa !14
  %47 = call fast noundef nofpclass(nan inf) float @_ZL4powfff(float noundef nofpclass(nan inf) %45, float noundef nofpclass(nan inf) %46) #9
  %48 = load float, ptr %16, align 4, !tbaa !14
  %49 = fadd fast float %48, %47
  store float %49, ptr %16, align 4, !tbaa !14
  br label %50

50:                                               ; preds = %38
  %51 = load i32, ptr %17, align 4, !tbaa !6
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %17, align 4, !tbaa !6
  br label %33, !llvm.loop !16

53:                                               ; preds = %37
  %54 = load float, ptr %16, align 4, !tbaa !14
  %55 = load i32, ptr %11, align 4, !tbaa !6
  %56 = sitofp i32 %55 to float
  %57 = fdiv fast float %54, %56
  %58 = call fast noundef nofpclass(nan inf) float @_ZL4powfff(float noundef nofpclass(nan inf) %57, float noundef nofpclass(nan inf) 0x3FDD1745C0000000) #9
  %59 = load ptr, ptr %9, align 8, !tbaa !11
  %60 = load i32, ptr %13, align 4, !tbaa !6
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds float, ptr %59, i64 %61
  store float %58, ptr %62, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %16) #8
  call void @llvm.lifetime.end.p0(ptr %15) #8
  store i32 0, ptr %14, align 4
  br label %63

63:                                               ; preds = %53, %26
  call void @llvm.lifetime.end.p0(ptr %13) #8
  %64 = load i32, ptr %14, align 4
  switch i32 %64, label %66 [
    i32 0, label %65
    i32 1, label %65
  ]

65:                                               ; preds = %63, %63
  ret void

66:                                               ; preds = %63
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #2 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #2 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #2 comdat align 2 {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %1
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define internal noundef nofpclass(nan inf) float @_ZL4powfff(float noundef nofpclass(nan inf) %0, float noundef nofpclass(nan inf) %1) #2 {
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  store float %0, ptr %3, align 4, !tbaa !14
  store float %1, ptr %4, align 4, !tbaa !14
  %5 = load float, ptr %3, align 4, !tbaa !14
  %6 = load float, ptr %4, align 4, !tbaa !14
  %7 = call fast nofpclass(nan inf) float @__nv_powf(float noundef nofpclass(nan inf) %5, float noundef nofpclass(nan inf) %6) #9
  ret float %7
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @gated_cell(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, float noundef nofpclass(nan inf) %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca float, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca float, align 4
  %14 = alloca i32, align 4
  %15 = alloca float, align 4
  %16 = alloca float, align 4
  store ptr %0, ptr %6, align 8, !tbaa !11
  store ptr %1, ptr %7, align 8, !tbaa !11
  store i32 %2, ptr %8, align 4, !tbaa !6
  store i32 %3, ptr %9, align 4, !tbaa !6
  store float %4, ptr %10, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %11) #8
  %17 = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #9
  %18 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #9
  %19 = mul i32 %17, %18
  %20 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #9
  %21 = add i32 %19, %20
  store i32 %21, ptr %11, align 4, !tbaa !6
  %22 = load i32, ptr %11, align 4, !tbaa !6
  %23 = load i32, ptr %8, align 4, !tbaa !6
  %24 = icmp sge i32 %22, %23
  br i1 %24, label %25, label %26

25:                                               ; preds = %5
  store i32 1, ptr %12, align 4
  br label %73

26:                                               ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %13) #8
  %27 = load ptr, ptr %7, align 8, !tbaa !11
  %28 = load i32, ptr %11, align 4, !tbaa !6
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds float, ptr %27, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !14
  store float %31, ptr %13, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %14) #8
  store i32 0, ptr %14, align 4, !tbaa !6
  br label %32

32:                                               ; preds = %64, %26
  %33 = load i32, ptr %14, align 4, !tbaa !6
  %34 = load i32, ptr %9, align 4, !tbaa !6
  %35 = icmp slt i32 %33, %34
  br i1 %35, label %37, label %36

36:                                               ; preds = %32
  store i32 2, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr %14) #8
  br label %67

37:                                               ; preds = %32
  call void @llvm.lifetime.start.p0(ptr %15) #8
  %38 = load ptr, ptr %6, align 8, !tbaa !11
  %39 = load i32, ptr %14, align 4, !tbaa !6
  %40 = load i32, ptr %8, align 4, !tbaa !6
  %41 = mul nsw i32 %39, %40
  %42 = load i32, ptr %11, align 4, !tbaa !6
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %38, i64 %44
  %46 = load float, ptr %45, align 4, !tbaa !14
  store float %46, ptr %15, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %16) #8
  %47 = load float, ptr %15, align 4, !tbaa !14
  %48 = fneg fast float %47
  %49 = call fast noundef nofpclass(nan inf) float @_ZL4expff(float noundef nofpclass(nan inf) %48) #9
  %50 = fadd fast float 1.000000e+00, %49
  %51 = fdiv fast float 1.000000e+00, %50
  store float %51, ptr %16, align 4, !tbaa !14
  %52 = load float, ptr %16, align 4, !tbaa !14
  %53 = load float, ptr %15, align 4, !tbaa !14
  %54 = load float, ptr %10, align 4, !tbaa !14
  %55 = load float, ptr %13, align 4, !tbaa !14
  %56 = fmul fast float %54, %55
  %57 = fadd fast float %53, %56
  %58 = call fast noundef nofpclass(nan inf) float @_ZL5tanhff(float noundef nofpclass(nan inf) %57) #9
  %59 = load float, ptr %13, align 4, !tbaa !14
  %60 = fsub fast float %58, %59
  %61 = fmul fast float %52, %60
  %62 = load float, ptr %13, align 4, !tbaa !14
  %63 = fadd fast float %62, %61
  store float %63, ptr %13, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %16) #8
  call void @llvm.lifetime.end.p0(ptr %15) #8
  br label %64

64:                                               ; preds = %37
  %65 = load i32, ptr %14, align 4, !tbaa !6
  %66 = add nsw i32 %65, 1
  store i32 %66, ptr %14, align 4, !tbaa !6
  br label %32, !llvm.loop !18

67:                                               ; preds = %36
  %68 = load float, ptr %13, align 4, !tbaa !14
  %69 = load ptr, ptr %7, align 8, !tbaa !11
  %70 = load i32, ptr %11, align 4, !tbaa !6
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds float, ptr %69, i64 %71
  store float %68, ptr %72, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %13) #8
  store i32 0, ptr %12, align 4
  br label %73

73:                                               ; preds = %67, %25
  call void @llvm.lifetime.end.p0(ptr %11) #8
  %74 = load i32, ptr %12, align 4
  switch i32 %74, label %76 [
    i32 0, label %75
    i32 1, label %75
  ]

75:                                               ; preds = %73, %73
  ret void

76:                                               ; preds = %73
  unreachable
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define internal noundef nofpclass(nan inf) float @_ZL4expff(float noundef nofpclass(nan inf) %0) #2 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4, !tbaa !14
  %3 = load float, ptr %2, align 4, !tbaa !14
  %4 = call fast nofpclass(nan inf) float @__nv_expf(float noundef nofpclass(nan inf) %3) #9
  ret float %4
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define internal noundef nofpclass(nan inf) float @_ZL5tanhff(float noundef nofpclass(nan inf) %0) #2 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4, !tbaa !14
  %3 = load float, ptr %2, align 4, !tbaa !14
  %4 = call fast nofpclass(nan inf) float @__nv_tanhf(float noundef nofpclass(nan inf) %3) #9
  ret float %4
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: alwaysinline convergent nounwind
define internal float @__nv_tanhf(float %0) #4 {
  %2 = call i32 @__nvvm_reflect(ptr @.str) #8
  %3 = icmp ne i32 %2, 0
  br i1 %3, label %4, label %6

4:                                                ; preds = %1
  %5 = call float @llvm.nvvm.fabs.ftz.f32(float %0)
  br label %8

6:                                                ; preds = %1
  %7 = call float @llvm.nvvm.fabs.f32(float %0)
  br label %8

8:                                                ; preds = %4, %6
  %9 = phi float [ %5, %4 ], [ %7, %6 ]
  %10 = fmul float %9, 0x4007154760000000
  %11 = call float @llvm.nvvm.ex2.approx.ftz.f32(float %10)
  %12 = fadd float 1.000000e+00, %11
  %13 = call float asm "rcp.approx.ftz.f32 $0,$1;", "=f,f"(float %12) #10, !srcloc !19
  %14 = call i32 @__nvvm_reflect(ptr @.str) #8
  %15 = icmp ne i32 %14, 0
  br i1 %15, label %16, label %18

16:                                               ; preds = %8
  %17 = call float @llvm.nvvm.fma.rn.ftz.f(float %13, float -2.000000e+00, float 1.000000e+00) #8
  br label %20

18:                                               ; preds = %8
  %19 = call float @llvm.nvvm.fma.rn.f(float %13, float -2.000000e+00, float 1.000000e+00) #8
  br label %20

20:                                               ; preds = %16, %18
  %21 = phi float [ %17, %16 ], [ %19, %18 ]
  %22 = fcmp oge float %9, 0x4022059680000000
  br i1 %22, label %23, label %24

23:                                               ; preds = %20
  br label %24

24:                                               ; preds = %23, %20
  %25 = phi float [ 1.000000e+00, %23 ], [ %21, %20 ]
  %26 = call float @llvm.copysign.f32(float %25, float %0) #8
  %27 = fmul float %0, %0
  %28 = call i32 @__nvvm_reflect(ptr @.str) #8
  %29 = icmp ne i32 %28, 0
  br i1 %29, label %30, label %32

30:                                               ; preds = %24
  %31 = call float @llvm.nvvm.fma.rn.ftz.f(float 0x3F901E1040000000, float %27, float 0xBFAAC795C0000000) #8
  br label %34

32:                                               ; preds = %24
  %33 = call float @llvm.nvvm.fma.rn.f(float 0x3F901E1040000000, float %27, float 0xBFAAC795C0000000) #8
  br label %34

34:                                               ; preds = %30, %32
  %35 = phi float [ %31, %30 ], [ %33, %32 ]
  %36 = call i32 @__nvvm_reflect(ptr @.str) #8
  %37 = icmp ne i32 %36, 0
  br i1 %37, label %38, label %40

38:                                               ; preds = %34
  %39 = call float @llvm.nvvm.fma.rn.ftz.f(float %35, float %27, float 0x3FC10B2820000000) #8
  br label %42

40:                                               ; preds = %34
  %41 = call float @llvm.nvvm.fma.rn.f(float %35, float %27, float 0x3FC10B2820000000) #8
  br label %42

42:                                               ; preds = %38, %40
  %43 = phi float [ %39, %38 ], [ %41, %40 ]
  %44 = call i32 @__nvvm_reflect(ptr @.str) #8
  %45 = icmp ne i32 %44, 0
  br i1 %45, label %46, label %48

46:                                               ; preds = %42
  %47 = call float @llvm.nvvm.fma.rn.ftz.f(float %43, float %27, float 0xBFD5553DA0000000) #8
  br label %50

48:                                               ; preds = %42
  %49 = call float @llvm.nvvm.fma.rn.f(float %43, float %27, float 0xBFD5553DA0000000) #8
  br label %50

50:                                               ; preds = %46, %48
  %51 = phi float [ %47, %46 ], [ %49, %48 ]
  %52 = call i32 @__nvvm_reflect(ptr @.str) #8
  %53 = icmp ne i32 %52, 0
  br i1 %53, label %54, label %56

54:                                               ; preds = %50
  %55 = call float @llvm.nvvm.fma.rn.ftz.f(float %51, float %27, float 0.000000e+00) #8
  br label %58

56:                                               ; preds = %50
  %57 = call float @llvm.nvvm.fma.rn.f(float %51, float %27, float 0.000000e+00) #8
  br label %58

58:                                               ; preds = %54, %56
  %59 = phi float [ %55, %54 ], [ %57, %56 ]
  %60 = call i32 @__nvvm_reflect(ptr @.str) #8
  %61 = icmp ne i32 %60, 0
  br i1 %61, label %62, label %64

62:                                               ; preds = %58
  %63 = call float @llvm.nvvm.fma.rn.ftz.f(float %59, float %0, float %0) #8
  br label %66

64:                                               ; preds = %58
  %65 = call float @llvm.nvvm.fma.rn.f(float %59, float %0, float %0) #8
  br label %66

66:                                               ; preds = %62, %64
  %67 = phi float [ %63, %62 ], [ %65, %64 ]
  %68 = fcmp oge float %9, 0x3FE3333340000000
  br i1 %68, label %69, label %70

69:                                               ; preds = %66
  br label %71

70:                                               ; preds = %66
  br label %71

71:                                               ; preds = %70, %69
  %72 = phi float [ %26, %69 ], [ %67, %70 ]
  ret float %72
}

; Function Attrs: convergent nounwind
declare i32 @__nvvm_reflect(ptr) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fabs.ftz.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fabs.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.ftz.f32(float) #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fma.rn.ftz.f(float, float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fma.rn.f(float, float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #7

; Function Attrs: alwaysinline convergent nounwind
define internal float @__nv_expf(float %0) #4 {
  %2 = bitcast i32 1069066811 to float
  %3 = bitcast i32 849703008 to float
  %4 = bitcast i32 1262485504 to float
  %5 = fdiv float %2, 2.520000e+02
  %6 = call i32 @__nvvm_reflect(ptr @.str) #8
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %8, label %10

8:                                                ; preds = %1
  %9 = call float @llvm.nvvm.fma.rn.ftz.f(float %0, float %5, float 5.000000e-01) #8
  br label %12

10:                                               ; preds = %1
  %11 = call float @llvm.nvvm.fma.rn.f(float %0, float %5, float 5.000000e-01) #8
  br label %12

12:                                               ; preds = %10, %8
  %13 = phi float [ %9, %8 ], [ %11, %10 ]
  %14 = call i32 @__nvvm_reflect(ptr @.str) #8
  %15 = icmp ne i32 %14, 0
  br i1 %15, label %16, label %18

16:                                               ; preds = %12
  %17 = call float @llvm.nvvm.saturate.ftz.f(float %13) #8
  br label %20

18:                                               ; preds = %12
  %19 = call float @llvm.nvvm.saturate.f(float %13) #8
  br label %20

20:                                               ; preds = %18, %16
  %21 = phi float [ %17, %16 ], [ %19, %18 ]
  %22 = fadd float -1.260000e+02, %4
  %23 = fadd float %22, 1.270000e+02
  %24 = call i32 @__nvvm_reflect(ptr @.str) #8
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %26, label %28

26:                                               ; preds = %20
  %27 = call float @llvm.nvvm.fma.rm.ftz.f(float %21, float 2.520000e+02, float %23) #8
  br label %30

28:                                               ; preds = %20
  %29 = call float @llvm.nvvm.fma.rm.f(float %21, float 2.520000e+02, float %23) #8
  br label %30

30:                                               ; preds = %28, %26
  %31 = phi float [ %27, %26 ], [ %29, %28 ]
  %32 = fadd float %4, 1.270000e+02
  %33 = fsub float %31, %32
  %34 = fsub float -0.000000e+00, %33
  %35 = call i32 @__nvvm_reflect(ptr @.str) #8
  %36 = icmp ne i32 %35, 0
  br i1 %36, label %37, label %39

37:                                               ; preds = %30
  %38 = call float @llvm.nvvm.fma.rn.ftz.f(float %0, float %2, float %34) #8
  br label %41

39:                                               ; preds = %30
  %40 = call float @llvm.nvvm.fma.rn.f(float %0, float %2, float %34) #8
  br label %41

41:                                               ; preds = %39, %37
  %42 = phi float [ %38, %37 ], [ %40, %39 ]
  %43 = call i32 @__nvvm_reflect(ptr @.str) #8
  %44 = icmp ne i32 %43, 0
  br i1 %44, label %45, label %47

45:                                               ; preds = %41
  %46 = call float @llvm.nvvm.fma.rn.ftz.f(float %0, float %3, float %42) #8
  br label %49

47:                                               ; preds = %41
  %48 = call float @llvm.nvvm.fma.rn.f(float %0, float %3, float %42) #8
  br label %49

49:                                               ; preds = %45, %47
  %50 = phi float [ %46, %45 ], [ %48, %47 ]
  %51 = bitcast float %31 to i32
  %52 = shl i32 %51, 23
  %53 = bitcast i32 %52 to float
  %54 = call float @llvm.nvvm.ex2.approx.ftz.f32(float %50)
  %55 = fmul float %54, %53
  ret float %55
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.saturate.ftz.f(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.saturate.f(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fma.rm.ftz.f(float, float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fma.rm.f(float, float, float) #3

; Function Attrs: alwaysinline convergent nounwind
define internal float @__nv_powf(float %0, float %1) #4 {
  %3 = fmul float 5.000000e-01, %1
  %4 = call float @llvm.nvvm.trunc.f(float %3) #8
  %5 = fmul float 2.000000e+00, %4
  %6 = fsub float %1, %5
  %7 = call i32 @__nvvm_reflect(ptr @.str) #8
  %8 = icmp ne i32 %7, 0
  br i1 %8, label %9, label %11

9:                                                ; preds = %2
  %10 = call float @llvm.nvvm.fabs.ftz.f32(float %6)
  br label %13

11:                                               ; preds = %2
  %12 = call float @llvm.nvvm.fabs.f32(float %6)
  br label %13

13:                                               ; preds = %9, %11
  %14 = phi float [ %10, %9 ], [ %12, %11 ]
  %15 = fcmp oeq float %14, 1.000000e+00
  %16 = select i1 %15, i32 1, i32 0
  %17 = call i32 @__nvvm_reflect(ptr @.str) #8
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %19, label %21

19:                                               ; preds = %13
  %20 = call float @llvm.nvvm.fabs.ftz.f32(float %0)
  br label %23

21:                                               ; preds = %13
  %22 = call float @llvm.nvvm.fabs.f32(float %0)
  br label %23

23:                                               ; preds = %19, %21
  %24 = phi float [ %20, %19 ], [ %22, %21 ]
  %25 = call i32 @__nvvm_reflect(ptr @.str) #8
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %35, label %27

27:                                               ; preds = %23
  %28 = fcmp olt float %24, 0x3810000000000000
  br i1 %28, label %29, label %32

29:                                               ; preds = %27
  %30 = fmul float %24, 0x4170000000000000
  %31 = fsub float 0.000000e+00, 2.400000e+01
  br label %32

32:                                               ; preds = %29, %27
  %33 = phi float [ %30, %29 ], [ %24, %27 ]
  %34 = phi float [ %31, %29 ], [ 0.000000e+00, %27 ]
  br label %35

35:                                               ; preds = %32, %23
  %36 = phi float [ %24, %23 ], [ %33, %32 ]
  %37 = phi float [ 0.000000e+00, %23 ], [ %34, %32 ]
  %38 = bitcast float %36 to i32
  %39 = sub i32 %38, 1060439283
  %40 = and i32 %39, -8388608
  %41 = bitcast float %36 to i32
  %42 = sub i32 %41, %40
  %43 = bitcast i32 %42 to float
  %44 = sitofp i32 %40 to float
  %45 = call i32 @__nvvm_reflect(ptr @.str) #8
  %46 = icmp ne i32 %45, 0
  br i1 %46, label %47, label %49

47:                                               ; preds = %35
  %48 = call float @llvm.nvvm.fma.rn.ftz.f(float %44, float 0x3E80000000000000, float %37) #8
  br label %51

49:                                               ; preds = %35
  %50 = call float @llvm.nvvm.fma.rn.f(float %44, float 0x3E80000000000000, float %37) #8
  br label %51

51:                                               ; preds = %49, %47
  %52 = phi float [ %48, %47 ], [ %50, %49 ]
  %53 = fsub float %43, 1.000000e+00
  %54 = fadd float %43, 1.000000e+00
  %55 = call float asm "rcp.approx.ftz.f32 $0,$1;", "=f,f"(float %54) #10, !srcloc !19
  %56 = fmul float 2.000000e+00, %53
  %57 = fmul float %56, %55
  %58 = fmul float %57, %57
  %59 = fsub float %53, %57
  %60 = fmul float 2.000000e+00, %59
  %61 = fsub float -0.000000e+00, %57
  %62 = call i32 @__nvvm_reflect(ptr @.str) #8
  %63 = icmp ne i32 %62, 0
  br i1 %63, label %64, label %66

64:                                               ; preds = %51
  %65 = call float @llvm.nvvm.fma.rn.ftz.f(float %61, float %53, float %60) #8
  br label %68

66:                                               ; preds = %51
  %67 = call float @llvm.nvvm.fma.rn.f(float %61, float %53, float %60) #8
  br label %68

68:                                               ; preds = %66, %64
  %69 = phi float [ %65, %64 ], [ %67, %66 ]
  %70 = call i32 @__nvvm_reflect(ptr @.str) #8
  %71 = icmp ne i32 %70, 0
  br i1 %71, label %72, label %74

72:                                               ; preds = %68
  %73 = call float @llvm.nvvm.mul.rn.ftz.f(float %55, float %69) #8
  br label %76

74:                                               ; preds = %68
  %75 = call float @llvm.nvvm.mul.rn.f(float %55, float %69) #8
  br label %76

76:                                               ; preds = %74, %72
  %77 = phi float [ %73, %72 ], [ %75, %74 ]
  %78 = call i32 @__nvvm_reflect(ptr @.str) #8
  %79 = icmp ne i32 %78, 0
  br i1 %79, label %80, label %82

80:                                               ; preds = %76
  %81 = call float @llvm.nvvm.fma.rn.ftz.f(float 0x3F45865C80000000, float %58, float 0x3F6A5CFB60000000) #8
  br label %84

82:                                               ; preds = %76
  %83 = call float @llvm.nvvm.fma.rn.f(float 0x3F45865C80000000, float %58, float 0x3F6A5CFB60000000) #8
  br label %84

84:                                               ; preds = %82, %80
  %85 = phi float [ %81, %80 ], [ %83, %82 ]
  %86 = call i32 @__nvvm_reflect(ptr @.str) #8
  %87 = icmp ne i32 %86, 0
  br i1 %87, label %88, label %90

88:                                               ; preds = %84
  %89 = call float @llvm.nvvm.fma.rn.ftz.f(float %85, float %58, float 0x3F92776E60000000) #8
  br label %92

90:                                               ; preds = %84
  %91 = call float @llvm.nvvm.fma.rn.f(float %85, float %58, float 0x3F92776E60000000) #8
  br label %92

92:                                               ; preds = %90, %88
  %93 = phi float [ %89, %88 ], [ %91, %90 ]
  %94 = call i32 @__nvvm_reflect(ptr @.str) #8
  %95 = icmp ne i32 %94, 0
  br i1 %95, label %96, label %98

96:                                               ; preds = %92
  %97 = call float @llvm.nvvm.fma.rn.ftz.f(float %93, float %58, float 0x3FBEC709E0000000) #8
  br label %100

98:                                               ; preds = %92
  %99 = call float @llvm.nvvm.fma.rn.f(float %93, float %58, float 0x3FBEC709E0000000) #8
  br label %100

100:                                              ; preds = %98, %96
  %101 = phi float [ %97, %96 ], [ %99, %98 ]
  %102 = call i32 @__nvvm_reflect(ptr @.str) #8
  %103 = icmp ne i32 %102, 0
  br i1 %103, label %104, label %106

104:                                              ; preds = %100
  %105 = call float @llvm.nvvm.mul.rn.ftz.f(float %101, float %58) #8
  br label %108

106:                                              ; preds = %100
  %107 = call float @llvm.nvvm.mul.rn.f(float %101, float %58) #8
  br label %108

108:                                              ; preds = %106, %104
  %109 = phi float [ %105, %104 ], [ %107, %106 ]
  %110 = call i32 @__nvvm_reflect(ptr @.str) #8
  %111 = icmp ne i32 %110, 0
  br i1 %111, label %112, label %114

112:                                              ; preds = %108
  %113 = call float @llvm.nvvm.fma.rn.ftz.f(float %57, float 0x3FF7154760000000, float %52) #8
  br label %116

114:                                              ; preds = %108
  %115 = call float @llvm.nvvm.fma.rn.f(float %57, float 0x3FF7154760000000, float %52) #8
  br label %116

116:                                              ; preds = %114, %112
  %117 = phi float [ %113, %112 ], [ %115, %114 ]
  %118 = fsub float %52, %117
  %119 = call i32 @__nvvm_reflect(ptr @.str) #8
  %120 = icmp ne i32 %119, 0
  br i1 %120, label %121, label %123

121:                                              ; preds = %116
  %122 = call float @llvm.nvvm.fma.rn.ftz.f(float %57, float 0x3FF7154760000000, float %118) #8
  br label %125

123:                                              ; preds = %116
  %124 = call float @llvm.nvvm.fma.rn.f(float %57, float 0x3FF7154760000000, float %118) #8
  br label %125

125:                                              ; preds = %123, %121
  %126 = phi float [ %122, %121 ], [ %124, %123 ]
  %127 = insertvalue %struct.float2 undef, float %117, 0
  %128 = insertvalue %struct.float2 %127, float %126, 1
  %129 = extractvalue %struct.float2 %128, 0
  %130 = extractvalue %struct.float2 %128, 1
  %131 = call i32 @__nvvm_reflect(ptr @.str) #8
  %132 = icmp ne i32 %131, 0
  br i1 %132, label %133, label %135

133:                                              ; preds = %125
  %134 = call float @llvm.nvvm.fma.rn.ftz.f(float %77, float 0x3FF7154760000000, float %130) #8
  br label %137

135:                                              ; preds = %125
  %136 = call float @llvm.nvvm.fma.rn.f(float %77, float 0x3FF7154760000000, float %130) #8
  br label %137

137:                                              ; preds = %135, %133
  %138 = phi float [ %134, %133 ], [ %136, %135 ]
  %139 = call i32 @__nvvm_reflect(ptr @.str) #8
  %140 = icmp ne i32 %139, 0
  br i1 %140, label %141, label %143

141:                                              ; preds = %137
  %142 = call float @llvm.nvvm.fma.rn.ftz.f(float %57, float 0x3E54ABC680000000, float %138) #8
  br label %145

143:                                              ; preds = %137
  %144 = call float @llvm.nvvm.fma.rn.f(float %57, float 0x3E54ABC680000000, float %138) #8
  br label %145

145:                                              ; preds = %143, %141
  %146 = phi float [ %142, %141 ], [ %144, %143 ]
  %147 = icmp ugt i32 1, 0
  br i1 %147, label %148, label %158

148:                                              ; preds = %145
  %149 = fmul float 3.000000e+00, %109
  %150 = call i32 @__nvvm_reflect(ptr @.str) #8
  %151 = icmp ne i32 %150, 0
  br i1 %151, label %152, label %154

152:                                              ; preds = %148
  %153 = call float @llvm.nvvm.fma.rn.ftz.f(float %149, float %77, float %146) #8
  br label %156

154:                                              ; preds = %148
  %155 = call float @llvm.nvvm.fma.rn.f(float %149, float %77, float %146) #8
  br label %156

156:                                              ; preds = %154, %152
  %157 = phi float [ %153, %152 ], [ %155, %154 ]
  br label %158

158:                                              ; preds = %156, %145
  %159 = phi float [ %157, %156 ], [ %146, %145 ]
  %160 = call i32 @__nvvm_reflect(ptr @.str) #8
  %161 = icmp ne i32 %160, 0
  br i1 %161, label %162, label %164

162:                                              ; preds = %158
  %163 = call float @llvm.nvvm.fma.rn.ftz.f(float %109, float %57, float %159) #8
  br label %166

164:                                              ; preds = %158
  %165 = call float @llvm.nvvm.fma.rn.f(float %109, float %57, float %159) #8
  br label %166

166:                                              ; preds = %164, %162
  %167 = phi float [ %163, %162 ], [ %165, %164 ]
  %168 = call i32 @__nvvm_reflect(ptr @.str) #8
  %169 = icmp ne i32 %168, 0
  br i1 %169, label %170, label %172

170:                                              ; preds = %166
  %171 = call float @llvm.nvvm.add.rn.ftz.f(float %129, float %167) #8
  br label %174

172:                                              ; preds = %166
  %173 = call float @llvm.nvvm.add.rn.f(float %129, float %167) #8
  br label %174

174:                                              ; preds = %172, %170
  %175 = phi float [ %171, %170 ], [ %173, %172 ]
  %176 = fsub float -0.000000e+00, %129
  %177 = call i32 @__nvvm_reflect(ptr @.str) #8
  %178 = icmp ne i32 %177, 0
  br i1 %178, label %179, label %181

179:                                              ; preds = %174
  %180 = call float @llvm.nvvm.add.rn.ftz.f(float %175, float %176) #8
  br label %183

181:                                              ; preds = %174
  %182 = call float @llvm.nvvm.add.rn.f(float %175, float %176) #8
  br label %183

183:                                              ; preds = %181, %179
  %184 = phi float [ %180, %179 ], [ %182, %181 ]
  %185 = fsub float -0.000000e+00, %184
  %186 = call i32 @__nvvm_reflect(ptr @.str) #8
  %187 = icmp ne i32 %186, 0
  br i1 %187, label %188, label %190

188:                                              ; preds = %183
  %189 = call float @llvm.nvvm.add.rn.ftz.f(float %167, float %185) #8
  br label %192

190:                                              ; preds = %183
  %191 = call float @llvm.nvvm.add.rn.f(float %167, float %185) #8
  br label %192

192:                                              ; preds = %190, %188
  %193 = phi float [ %189, %188 ], [ %191, %190 ]
  %194 = insertvalue %struct.float2 undef, float %175, 0
  %195 = insertvalue %struct.float2 %194, float %193, 1
  %196 = extractvalue %struct.float2 %195, 0
  %197 = extractvalue %struct.float2 %195, 1
  %198 = insertvalue %struct.float2 undef, float %196, 0
  %199 = insertvalue %struct.float2 %198, float %197, 1
  %200 = extractvalue %struct.float2 %199, 0
  %201 = extractvalue %struct.float2 %199, 1
  %202 = call i32 @__nvvm_reflect(ptr @.str) #8
  %203 = icmp ne i32 %202, 0
  br i1 %203, label %204, label %206

204:                                              ; preds = %192
  %205 = call float @llvm.nvvm.mul.rn.ftz.f(float %200, float %1) #8
  br label %208

206:                                              ; preds = %192
  %207 = call float @llvm.nvvm.mul.rn.f(float %200, float %1) #8
  br label %208

208:                                              ; preds = %206, %204
  %209 = phi float [ %205, %204 ], [ %207, %206 ]
  %210 = fsub float -0.000000e+00, %209
  %211 = call i32 @__nvvm_reflect(ptr @.str) #8
  %212 = icmp ne i32 %211, 0
  br i1 %212, label %213, label %215

213:                                              ; preds = %208
  %214 = call float @llvm.nvvm.fma.rn.ftz.f(float %200, float %1, float %210) #8
  br label %217

215:                                              ; preds = %208
  %216 = call float @llvm.nvvm.fma.rn.f(float %200, float %1, float %210) #8
  br label %217

217:                                              ; preds = %215, %213
  %218 = phi float [ %214, %213 ], [ %216, %215 ]
  %219 = insertvalue %struct.float2 undef, float %209, 0
  %220 = insertvalue %struct.float2 %219, float %218, 1
  %221 = extractvalue %struct.float2 %220, 0
  %222 = extractvalue %struct.float2 %220, 1
  %223 = call i32 @__nvvm_reflect(ptr @.str) #8
  %224 = icmp ne i32 %223, 0
  br i1 %224, label %225, label %227

225:                                              ; preds = %217
  %226 = call float @llvm.nvvm.fma.rn.ftz.f(float %201, float %1, float %222) #8
  br label %229

227:                                              ; preds = %217
  %228 = call float @llvm.nvvm.fma.rn.f(float %201, float %1, float %222) #8
  br label %229

229:                                              ; preds = %227, %225
  %230 = phi float [ %226, %225 ], [ %228, %227 ]
  %231 = call float @llvm.nvvm.round.f(float %221) #8
  %232 = fsub float %221, %231
  %233 = fadd float %232, %230
  %234 = call i32 @__nvvm_reflect(ptr @.str) #8
  %235 = icmp ne i32 %234, 0
  br i1 %235, label %236, label %238

236:                                              ; preds = %229
  %237 = call float @llvm.nvvm.fma.rn.ftz.f(float 0x3F23F971C0000000, float %233, float 0x3F55F0BDA0000000) #8
  br label %240

238:                                              ; preds = %229
  %239 = call float @llvm.nvvm.fma.rn.f(float 0x3F23F971C0000000, float %233, float 0x3F55F0BDA0000000) #8
  br label %240

240:                                              ; preds = %238, %236
  %241 = phi float [ %237, %236 ], [ %239, %238 ]
  %242 = call i32 @__nvvm_reflect(ptr @.str) #8
  %243 = icmp ne i32 %242, 0
  br i1 %243, label %244, label %246

244:                                              ; preds = %240
  %245 = call float @llvm.nvvm.fma.rn.ftz.f(float %241, float %233, float 0x3F83B30AC0000000) #8
  br label %248

246:                                              ; preds = %240
  %247 = call float @llvm.nvvm.fma.rn.f(float %241, float %233, float 0x3F83B30AC0000000) #8
  br label %248

248:                                              ; preds = %246, %244
  %249 = phi float [ %245, %244 ], [ %247, %246 ]
  %250 = call i32 @__nvvm_reflect(ptr @.str) #8
  %251 = icmp ne i32 %250, 0
  br i1 %251, label %252, label %254

252:                                              ; preds = %248
  %253 = call float @llvm.nvvm.fma.rn.ftz.f(float %249, float %233, float 0x3FAC6AF760000000) #8
  br label %256

254:                                              ; preds = %248
  %255 = call float @llvm.nvvm.fma.rn.f(float %249, float %233, float 0x3FAC6AF760000000) #8
  br label %256

256:                                              ; preds = %254, %252
  %257 = phi float [ %253, %252 ], [ %255, %254 ]
  %258 = call i32 @__nvvm_reflect(ptr @.str) #8
  %259 = icmp ne i32 %258, 0
  br i1 %259, label %260, label %262

260:                                              ; preds = %256
  %261 = call float @llvm.nvvm.fma.rn.ftz.f(float %257, float %233, float 0x3FCEBFBD80000000) #8
  br label %264

262:                                              ; preds = %256
  %263 = call float @llvm.nvvm.fma.rn.f(float %257, float %233, float 0x3FCEBFBD80000000) #8
  br label %264

264:                                              ; preds = %262, %260
  %265 = phi float [ %261, %260 ], [ %263, %262 ]
  %266 = call i32 @__nvvm_reflect(ptr @.str) #8
  %267 = icmp ne i32 %266, 0
  br i1 %267, label %268, label %270

268:                                              ; preds = %264
  %269 = call float @llvm.nvvm.fma.rn.ftz.f(float %265, float %233, float 0x3FE62E4300000000) #8
  br label %272

270:                                              ; preds = %264
  %271 = call float @llvm.nvvm.fma.rn.f(float %265, float %233, float 0x3FE62E4300000000) #8
  br label %272

272:                                              ; preds = %270, %268
  %273 = phi float [ %269, %268 ], [ %271, %270 ]
  %274 = call i32 @__nvvm_reflect(ptr @.str) #8
  %275 = icmp ne i32 %274, 0
  br i1 %275, label %276, label %278

276:                                              ; preds = %272
  %277 = call float @llvm.nvvm.fma.rn.ftz.f(float %273, float %233, float 1.000000e+00) #8
  br label %280

278:                                              ; preds = %272
  %279 = call float @llvm.nvvm.fma.rn.f(float %273, float %233, float 1.000000e+00) #8
  br label %280

280:                                              ; preds = %278, %276
  %281 = phi float [ %277, %276 ], [ %279, %278 ]
  %282 = fptosi float %231 to i32
  %283 = fcmp ogt float %231, 0.000000e+00
  %284 = select i1 %283, i32 0, i32 -2097152000
  %285 = add i32 2130706432, %284
  %286 = bitcast i32 %285 to float
  %287 = fmul float %281, %286
  %288 = shl i32 %282, 23
  %289 = sub i32 %288, %284
  %290 = bitcast i32 %289 to float
  %291 = fmul float %287, %290
  %292 = call i32 @__nvvm_reflect(ptr @.str) #8
  %293 = icmp ne i32 %292, 0
  br i1 %293, label %294, label %296

294:                                              ; preds = %280
  %295 = call float @llvm.nvvm.fabs.ftz.f32(float %221)
  br label %298

296:                                              ; preds = %280
  %297 = call float @llvm.nvvm.fabs.f32(float %221)
  br label %298

298:                                              ; preds = %296, %294
  %299 = phi float [ %295, %294 ], [ %297, %296 ]
  %300 = fcmp ogt float %299, 1.520000e+02
  br i1 %300, label %301, label %308

301:                                              ; preds = %298
  %302 = fcmp olt float %221, 0.000000e+00
  br i1 %302, label %303, label %304

303:                                              ; preds = %301
  br label %306

304:                                              ; preds = %301
  %305 = bitcast i32 2139095040 to float
  br label %306

306:                                              ; preds = %304, %303
  %307 = phi float [ 0.000000e+00, %303 ], [ %305, %304 ]
  br label %308

308:                                              ; preds = %298, %306
  %309 = phi float [ %307, %306 ], [ %291, %298 ]
  %310 = fcmp oeq float %0, 1.000000e+00
  br i1 %310, label %313, label %311

311:                                              ; preds = %308
  %312 = fcmp oeq float %1, 0.000000e+00
  br i1 %312, label %313, label %314

313:                                              ; preds = %311, %308
  br label %421

314:                                              ; preds = %311
  %315 = call i32 @__nvvm_reflect(ptr @.str) #8
  %316 = icmp ne i32 %315, 0
  br i1 %316, label %317, label %319

317:                                              ; preds = %314
  %318 = call float @llvm.nvvm.fabs.ftz.f32(float %0)
  br label %321

319:                                              ; preds = %314
  %320 = call float @llvm.nvvm.fabs.f32(float %0)
  br label %321

321:                                              ; preds = %319, %317
  %322 = phi float [ %318, %317 ], [ %320, %319 ]
  %323 = bitcast i32 2139095040 to float
  %324 = fcmp ole float %322, %323
  %325 = xor i1 %324, true
  %326 = select i1 %325, i32 1, i32 0
  br i1 %325, label %340, label %327

327:                                              ; preds = %321
  %328 = call i32 @__nvvm_reflect(ptr @.str) #8
  %329 = icmp ne i32 %328, 0
  br i1 %329, label %330, label %332

330:                                              ; preds = %327
  %331 = call float @llvm.nvvm.fabs.ftz.f32(float %1)
  br label %334

332:                                              ; preds = %327
  %333 = call float @llvm.nvvm.fabs.f32(float %1)
  br label %334

334:                                              ; preds = %332, %330
  %335 = phi float [ %331, %330 ], [ %333, %332 ]
  %336 = bitcast i32 2139095040 to float
  %337 = fcmp ole float %335, %336
  %338 = xor i1 %337, true
  %339 = select i1 %338, i32 1, i32 0
  br i1 %338, label %340, label %349

340:                                              ; preds = %334, %321
  %341 = call i32 @__nvvm_reflect(ptr @.str) #8
  %342 = icmp ne i32 %341, 0
  br i1 %342, label %343, label %345

343:                                              ; preds = %340
  %344 = call float @llvm.nvvm.add.rn.ftz.f(float %0, float %1) #8
  br label %347

345:                                              ; preds = %340
  %346 = call float @llvm.nvvm.add.rn.f(float %0, float %1) #8
  br label %347

347:                                              ; preds = %345, %343
  %348 = phi float [ %344, %343 ], [ %346, %345 ]
  br label %419

349:                                              ; preds = %334
  %350 = fcmp oeq float %0, 0.000000e+00
  br i1 %350, label %363, label %351

351:                                              ; preds = %349
  %352 = call i32 @__nvvm_reflect(ptr @.str) #8
  %353 = icmp ne i32 %352, 0
  br i1 %353, label %354, label %356

354:                                              ; preds = %351
  %355 = call float @llvm.nvvm.fabs.ftz.f32(float %0)
  br label %358

356:                                              ; preds = %351
  %357 = call float @llvm.nvvm.fabs.f32(float %0)
  br label %358

358:                                              ; preds = %356, %354
  %359 = phi float [ %355, %354 ], [ %357, %356 ]
  %360 = bitcast i32 2139095040 to float
  %361 = fcmp oeq float %359, %360
  %362 = select i1 %361, i32 1, i32 0
  br i1 %361, label %363, label %377

363:                                              ; preds = %358, %349
  %364 = fadd float %0, %0
  %365 = bitcast float %364 to i32
  %366 = fcmp olt float %1, 0.000000e+00
  br i1 %366, label %367, label %369

367:                                              ; preds = %363
  %368 = xor i32 %365, 2139095040
  br label %369

369:                                              ; preds = %367, %363
  %370 = phi i32 [ %368, %367 ], [ %365, %363 ]
  %371 = icmp eq i32 %16, 0
  br i1 %371, label %372, label %374

372:                                              ; preds = %369
  %373 = and i32 %370, 2147483647
  br label %374

374:                                              ; preds = %372, %369
  %375 = phi i32 [ %373, %372 ], [ %370, %369 ]
  %376 = bitcast i32 %375 to float
  br label %417

377:                                              ; preds = %358
  %378 = fcmp oeq float %0, -1.000000e+00
  br i1 %378, label %379, label %392

379:                                              ; preds = %377
  %380 = call i32 @__nvvm_reflect(ptr @.str) #8
  %381 = icmp ne i32 %380, 0
  br i1 %381, label %382, label %384

382:                                              ; preds = %379
  %383 = call float @llvm.nvvm.fabs.ftz.f32(float %1)
  br label %386

384:                                              ; preds = %379
  %385 = call float @llvm.nvvm.fabs.f32(float %1)
  br label %386

386:                                              ; preds = %384, %382
  %387 = phi float [ %383, %382 ], [ %385, %384 ]
  %388 = bitcast i32 2139095040 to float
  %389 = fcmp oeq float %387, %388
  %390 = select i1 %389, i32 1, i32 0
  br i1 %389, label %391, label %392

391:                                              ; preds = %386
  br label %415

392:                                              ; preds = %386, %377
  %393 = fcmp olt float %0, 0.000000e+00
  br i1 %393, label %394, label %413

394:                                              ; preds = %392
  %395 = icmp ne i32 %16, 0
  br i1 %395, label %396, label %398

396:                                              ; preds = %394
  %397 = fsub float -0.000000e+00, %309
  br label %398

398:                                              ; preds = %396, %394
  %399 = phi float [ %397, %396 ], [ %309, %394 ]
  %400 = call i32 @__nvvm_reflect(ptr @.str) #8
  %401 = icmp ne i32 %400, 0
  br i1 %401, label %402, label %404

402:                                              ; preds = %398
  %403 = call float @llvm.nvvm.floor.ftz.f(float %1) #8
  br label %406

404:                                              ; preds = %398
  %405 = call float @llvm.nvvm.floor.f(float %1) #8
  br label %406

406:                                              ; preds = %404, %402
  %407 = phi float [ %403, %402 ], [ %405, %404 ]
  %408 = fcmp une float %1, %407
  br i1 %408, label %409, label %411

409:                                              ; preds = %406
  %410 = bitcast i32 2147483647 to float
  br label %411

411:                                              ; preds = %409, %406
  %412 = phi float [ %410, %409 ], [ %399, %406 ]
  br label %413

413:                                              ; preds = %411, %392
  %414 = phi float [ %412, %411 ], [ %309, %392 ]
  br label %415

415:                                              ; preds = %413, %391
  %416 = phi float [ 1.000000e+00, %391 ], [ %414, %413 ]
  br label %417

417:                                              ; preds = %415, %374
  %418 = phi float [ %376, %374 ], [ %416, %415 ]
  br label %419

419:                                              ; preds = %417, %347
  %420 = phi float [ %348, %347 ], [ %418, %417 ]
  br label %421

421:                                              ; preds = %313, %419
  %422 = phi float [ 1.000000e+00, %313 ], [ %420, %419 ]
  ret float %422
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.trunc.f(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.mul.rn.ftz.f(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.mul.rn.f(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.add.rn.ftz.f(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.add.rn.f(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.round.f(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.floor.ftz.f(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.floor.f(float) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline convergent mustprogress nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline convergent nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { convergent nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx88,+sm_90" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { convergent nounwind }
attributes #10 = { nounwind memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4, !5}
!llvm.errno.tbaa = !{!6}
!nvvmir.version = !{!10}

!0 = !{i32 2, !"SDK Version", [2 x i32] [i32 12, i32 9]}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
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
!19 = !{i32 21352}
