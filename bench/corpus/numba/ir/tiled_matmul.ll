; ModuleID = "tiled_matmul$5"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels12tiled_matmulB2v5B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels12tiled_matmulB2v5B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE"(i8* %"a.0", i8* %"a.1", i64 %"a.2", i64 %"a.3", float* %"a.4", i64 %"a.5.0", i64 %"a.5.1", i64 %"a.6.0", i64 %"a.6.1", i8* %"b.0", i8* %"b.1", i64 %"b.2", i64 %"b.3", float* %"b.4", i64 %"b.5.0", i64 %"b.5.1", i64 %"b.6.0", i64 %"b.6.1", i8* %"c.0", i8* %"c.1", i64 %"c.2", i64 %"c.3", float* %"c.4", i64 %"c.5.0", i64 %"c.5.1", i64 %"c.6.0", i64 %"c.6.1")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"a.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"a.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"a.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"a.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize", float* %"a.4", 4
  %".30" = insertvalue [2 x i64] undef, i64 %"a.5.0", 0
  %".31" = insertvalue [2 x i64] %".30", i64 %"a.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".31", 5
  %".32" = insertvalue [2 x i64] undef, i64 %"a.6.0", 0
  %".33" = insertvalue [2 x i64] %".32", i64 %"a.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".33", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"b.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo.1", i8* %"b.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent.1", i64 %"b.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems.1", i64 %"b.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize.1", float* %"b.4", 4
  %".34" = insertvalue [2 x i64] undef, i64 %"b.5.0", 0
  %".35" = insertvalue [2 x i64] %".34", i64 %"b.5.1", 1
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data.1", [2 x i64] %".35", 5
  %".36" = insertvalue [2 x i64] undef, i64 %"b.6.0", 0
  %".37" = insertvalue [2 x i64] %".36", i64 %"b.6.1", 1
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape.1", [2 x i64] %".37", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"c.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo.2", i8* %"c.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent.2", i64 %"c.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems.2", i64 %"c.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize.2", float* %"c.4", 4
  %".38" = insertvalue [2 x i64] undef, i64 %"c.5.0", 0
  %".39" = insertvalue [2 x i64] %".38", i64 %"c.5.1", 1
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data.2", [2 x i64] %".39", 5
  %".40" = insertvalue [2 x i64] undef, i64 %"c.6.0", 0
  %".41" = insertvalue [2 x i64] %".40", i64 %"c.6.1", 1
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape.2", [2 x i64] %".41", 6
  %"a" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  %"b" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  %"c" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  %".50" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50"
  %"tile_a" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".84" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84"
  %"tile_b" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %"col" = alloca i64
  store i64 0, i64* %"col"
  %"row" = alloca i64
  store i64 0, i64* %"row"
  %"ty" = alloca i32
  store i32 0, i32* %"ty"
  %"tx" = alloca i32
  store i32 0, i32* %"tx"
  %".164" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".164"
  %"depth" = alloca i64
  store i64 0, i64* %"depth"
  %"total.3" = alloca float
  store float 0.0, float* %"total.3"
  %".184" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".184"
  %".194" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".194"
  %".198" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".198"
  %".207" = alloca i64
  store i64 0, i64* %".207"
  %".210" = alloca i64
  store i64 0, i64* %".210"
  %"$phi414.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi414.0"
  %".249" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".249"
  %".252" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".252"
  %".278" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".278"
  %".284" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".284"
  %"$414for_iter.3" = alloca i1
  store i1 0, i1* %"$414for_iter.3"
  %"$phi416.1" = alloca i64
  store i64 0, i64* %"$phi416.1"
  %"start" = alloca i64
  store i64 0, i64* %"start"
  %".319" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319"
  %".378" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378"
  %".425" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".425"
  %"$478pred" = alloca i1
  store i1 0, i1* %"$478pred"
  %"$496pred" = alloca i1
  store i1 0, i1* %"$496pred"
  %".467" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467"
  %".527" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527"
  %".578" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".578"
  %"$566pred" = alloca i1
  store i1 0, i1* %"$566pred"
  %"$584pred" = alloca i1
  store i1 0, i1* %"$584pred"
  %".622" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622"
  %".682" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682"
  %"total.2" = alloca float
  store float 0.0, float* %"total.2"
  %".741" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".741"
  %".751" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".751"
  %".755" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".755"
  %".764" = alloca i64
  store i64 0, i64* %".764"
  %".767" = alloca i64
  store i64 0, i64* %".767"
  %"$phi700.1" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi700.1"
  %".806" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".806"
  %".809" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".809"
  %".835" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".835"
  %".841" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".841"
  %"$700for_iter.4" = alloca i1
  store i1 0, i1* %"$700for_iter.4"
  %"$phi702.2" = alloca i64
  store i64 0, i64* %"$phi702.2"
  %".869" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869"
  %".925" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925"
  %".1012" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1012"
  %"$826pred" = alloca i1
  store i1 0, i1* %"$826pred"
  %".1034" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1034"
  %"$860pred" = alloca i1
  store i1 0, i1* %"$860pred"
  %".1067" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  %".48" = insertvalue [2 x i64] undef, i64 16, 0
  %".49" = insertvalue [2 x i64] %".48", i64 16, 1
  %"generic" = addrspacecast [256 x float] addrspace(3)* @"_cudapy_smem_1" to i8*
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50"
  %".53" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 4
  %".54" = load float*, float** %".53"
  %".55" = bitcast i8* %"generic" to float*
  %".56" = insertvalue [2 x i64] undef, i64 16, 0
  %".57" = insertvalue [2 x i64] %".56", i64 16, 1
  %".58" = insertvalue [2 x i64] undef, i64 64, 0
  %".59" = insertvalue [2 x i64] %".58", i64 4, 1
  %".60" = extractvalue [2 x i64] %".57", 0
  %".61" = extractvalue [2 x i64] %".57", 1
  %".62" = mul nsw i64 1, %".60"
  %".63" = mul nsw i64 %".62", %".61"
  %".64" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 5
  store [2 x i64] %".57", [2 x i64]* %".64"
  %".66" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 6
  store [2 x i64] %".59", [2 x i64]* %".66"
  %".68" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 4
  store float* %".55", float** %".68"
  %".70" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 3
  store i64 4, i64* %".70"
  %".72" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 0
  store i8* null, i8** %".72"
  %".74" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 1
  store i8* null, i8** %".74"
  %".76" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50", i32 0, i32 2
  store i64 %".63", i64* %".76"
  %".78" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".50"
  %".80" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".78", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".82" = insertvalue [2 x i64] undef, i64 16, 0
  %".83" = insertvalue [2 x i64] %".82", i64 16, 1
  %"generic.1" = addrspacecast [256 x float] addrspace(3)* @"_cudapy_smem_2" to i8*
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84"
  %".87" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 4
  %".88" = load float*, float** %".87"
  %".89" = bitcast i8* %"generic.1" to float*
  %".90" = insertvalue [2 x i64] undef, i64 16, 0
  %".91" = insertvalue [2 x i64] %".90", i64 16, 1
  %".92" = insertvalue [2 x i64] undef, i64 64, 0
  %".93" = insertvalue [2 x i64] %".92", i64 4, 1
  %".94" = extractvalue [2 x i64] %".91", 0
  %".95" = extractvalue [2 x i64] %".91", 1
  %".96" = mul nsw i64 1, %".94"
  %".97" = mul nsw i64 %".96", %".95"
  %".98" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 5
  store [2 x i64] %".91", [2 x i64]* %".98"
  %".100" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 6
  store [2 x i64] %".93", [2 x i64]* %".100"
  %".102" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 4
  store float* %".89", float** %".102"
  %".104" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 3
  store i64 4, i64* %".104"
  %".106" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 0
  store i8* null, i8** %".106"
  %".108" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 1
  store i8* null, i8** %".108"
  %".110" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84", i32 0, i32 2
  store i64 %".97", i64* %".110"
  %".112" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".84"
  %".114" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".112", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %".116" = trunc i64 2 to i32
  %".117" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".118" = sext i32 %".117" to i64
  %".119" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".120" = sext i32 %".119" to i64
  %".121" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".122" = sext i32 %".121" to i64
  %".123" = mul i64 %".120", %".122"
  %".124" = add i64 %".123", %".118"
  %".125" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".126" = sext i32 %".125" to i64
  %".127" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()
  %".128" = sext i32 %".127" to i64
  %".129" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()
  %".130" = sext i32 %".129" to i64
  %".131" = mul i64 %".128", %".130"
  %".132" = add i64 %".131", %".126"
  %".133" = insertvalue [2 x i64] undef, i64 %".124", 0
  %".134" = insertvalue [2 x i64] %".133", i64 %".132", 1
  %".135" = extractvalue [2 x i64] %".134", 0
  %".136" = extractvalue [2 x i64] %".134", 1
  %".138" = load i64, i64* %"col"
  store i64 %".135", i64* %"col"
  %".141" = load i64, i64* %"row"
  store i64 %".136", i64* %"row"
  %".143" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".144" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".145" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()
  %".146" = insertvalue {i32, i32, i32} undef, i32 %".143", 0
  %".147" = insertvalue {i32, i32, i32} %".146", i32 %".144", 1
  %".148" = insertvalue {i32, i32, i32} %".147", i32 %".145", 2
  %".149" = extractvalue {i32, i32, i32} %".148", 0
  %".150" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".151" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".152" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()
  %".153" = insertvalue {i32, i32, i32} undef, i32 %".150", 0
  %".154" = insertvalue {i32, i32, i32} %".153", i32 %".151", 1
  %".155" = insertvalue {i32, i32, i32} %".154", i32 %".152", 2
  %".156" = extractvalue {i32, i32, i32} %".155", 1
  %".158" = load i32, i32* %"ty"
  store i32 %".156", i32* %"ty"
  %".161" = load i32, i32* %"tx"
  store i32 %".149", i32* %"tx"
  %".163" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".164"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".163", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".164"
  %".168" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".164", i32 0, i32 5
  %".169" = getelementptr inbounds [2 x i64], [2 x i64]* %".168", i32 0, i32 0
  %".170" = load i64, i64* %".169", !range !1
  %".171" = getelementptr inbounds [2 x i64], [2 x i64]* %".168", i32 0, i32 1
  %".172" = load i64, i64* %".171", !range !1
  %".173" = insertvalue [2 x i64] undef, i64 %".170", 0
  %".174" = insertvalue [2 x i64] %".173", i64 %".172", 1
  %".175" = extractvalue [2 x i64] %".174", 1
  %".177" = load i64, i64* %"depth"
  store i64 %".175", i64* %"depth"
  %".179" = sitofp i64 0 to float
  %".181" = load float, float* %"total.3"
  store float %".179", float* %"total.3"
  %".183" = load i64, i64* %"depth"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".184"
  %".187" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".184", i32 0, i32 0
  store i64 0, i64* %".187"
  %".189" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".184", i32 0, i32 1
  store i64 %".183", i64* %".189"
  %".191" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".184", i32 0, i32 2
  store i64 16, i64* %".191"
  %".193" = load {i64, i64, i64}, {i64, i64, i64}* %".184"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".194"
  store {i64, i64, i64} %".193", {i64, i64, i64}* %".194"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".198"
  %".201" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".194", i32 0, i32 0
  %".202" = load i64, i64* %".201"
  %".203" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".194", i32 0, i32 1
  %".204" = load i64, i64* %".203"
  %".205" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".194", i32 0, i32 2
  %".206" = load i64, i64* %".205"
  store i64 %".202", i64* %".207"
  %".212" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 0
  store i64* %".207", i64** %".212"
  %".214" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 1
  store i64 %".204", i64* %".214"
  %".216" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 2
  store i64 %".206", i64* %".216"
  %".218" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 3
  store i64* %".210", i64** %".218"
  %".220" = sub i64 %".204", %".202"
  %".221" = icmp sgt i64 %".220", 0
  %".222" = icmp sgt i64 %".206", 0
  %".223" = xor i1 %".221", %".222"
  %".224" = icmp eq i64 %".206", 0
  br i1 %".224", label %"B0.if", label %"B0.endif", !prof !2
B414:
  %".248" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi414.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".249"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".252"
  store {i64*, i64, i64, i64*} %".248", {i64*, i64, i64, i64*}* %".252"
  %".256" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".252", i32 0, i32 3
  %".257" = load i64*, i64** %".256"
  %".258" = load i64, i64* %".257"
  %".259" = icmp sgt i64 %".258", 0
  %".260" = getelementptr inbounds {i64, i1}, {i64, i1}* %".249", i32 0, i32 1
  store i1 %".259", i1* %".260"
  br i1 %".259", label %"B414.if", label %"B414.endif"
B416:
  %".298" = load i1, i1* %"$414for_iter.3"
  store i1 0, i1* %"$414for_iter.3"
  %".300" = load i64, i64* %"$phi416.1"
  %".302" = load i64, i64* %"start"
  store i64 %".300", i64* %"start"
  %".304" = load i64, i64* %"$phi416.1"
  store i64 0, i64* %"$phi416.1"
  %".306" = load i32, i32* %"ty"
  %".307" = load i32, i32* %"tx"
  %".308" = insertvalue [2 x i32] undef, i32 %".306", 0
  %".309" = insertvalue [2 x i32] %".308", i32 %".307", 1
  %".310" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".311" = extractvalue [2 x i32] %".309", 0
  %".312" = extractvalue [2 x i32] %".309", 1
  %".313" = sext i32 %".311" to i64
  %".314" = sext i32 %".312" to i64
  %".315" = insertvalue [2 x i64] undef, i64 %".313", 0
  %".316" = insertvalue [2 x i64] %".315", i64 %".314", 1
  %".317" = extractvalue [2 x i64] %".316", 0
  %".318" = extractvalue [2 x i64] %".316", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".310", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319"
  %".323" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319", i32 0, i32 5
  %".324" = getelementptr inbounds [2 x i64], [2 x i64]* %".323", i32 0, i32 0
  %".325" = load i64, i64* %".324", !range !1
  %".326" = getelementptr inbounds [2 x i64], [2 x i64]* %".323", i32 0, i32 1
  %".327" = load i64, i64* %".326", !range !1
  %".328" = insertvalue [2 x i64] undef, i64 %".325", 0
  %".329" = insertvalue [2 x i64] %".328", i64 %".327", 1
  %".330" = extractvalue [2 x i64] %".329", 0
  %".331" = extractvalue [2 x i64] %".329", 1
  %".332" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319", i32 0, i32 6
  %".333" = load [2 x i64], [2 x i64]* %".332"
  %".334" = extractvalue [2 x i64] %".333", 0
  %".335" = extractvalue [2 x i64] %".333", 1
  %".336" = icmp slt i64 %".317", 0
  %".337" = add i64 %".317", %".330"
  %".338" = select  i1 %".336", i64 %".337", i64 %".317"
  %".339" = icmp slt i64 %".318", 0
  %".340" = add i64 %".318", %".331"
  %".341" = select  i1 %".339", i64 %".340", i64 %".318"
  %".342" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319", i32 0, i32 5
  %".343" = getelementptr inbounds [2 x i64], [2 x i64]* %".342", i32 0, i32 0
  %".344" = load i64, i64* %".343", !range !1
  %".345" = getelementptr inbounds [2 x i64], [2 x i64]* %".342", i32 0, i32 1
  %".346" = load i64, i64* %".345", !range !1
  %".347" = insertvalue [2 x i64] undef, i64 %".344", 0
  %".348" = insertvalue [2 x i64] %".347", i64 %".346", 1
  %".349" = extractvalue [2 x i64] %".348", 0
  %".350" = extractvalue [2 x i64] %".348", 1
  %".351" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319", i32 0, i32 6
  %".352" = load [2 x i64], [2 x i64]* %".351"
  %".353" = extractvalue [2 x i64] %".352", 0
  %".354" = extractvalue [2 x i64] %".352", 1
  %".355" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".319", i32 0, i32 4
  %".356" = load float*, float** %".355"
  %".357" = mul i64 1, %".350"
  %".358" = mul i64 %".338", %".357"
  %".359" = add i64 0, %".358"
  %".360" = mul i64 %".341", 1
  %".361" = add i64 %".359", %".360"
  %".362" = getelementptr float, float* %".356", i64 %".361"
  %".363" = sitofp i64 0 to float
  store float %".363", float* %".362"
  %".365" = load i32, i32* %"ty"
  %".366" = load i32, i32* %"tx"
  %".367" = insertvalue [2 x i32] undef, i32 %".365", 0
  %".368" = insertvalue [2 x i32] %".367", i32 %".366", 1
  %".369" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %".370" = extractvalue [2 x i32] %".368", 0
  %".371" = extractvalue [2 x i32] %".368", 1
  %".372" = sext i32 %".370" to i64
  %".373" = sext i32 %".371" to i64
  %".374" = insertvalue [2 x i64] undef, i64 %".372", 0
  %".375" = insertvalue [2 x i64] %".374", i64 %".373", 1
  %".376" = extractvalue [2 x i64] %".375", 0
  %".377" = extractvalue [2 x i64] %".375", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".369", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378"
  %".382" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378", i32 0, i32 5
  %".383" = getelementptr inbounds [2 x i64], [2 x i64]* %".382", i32 0, i32 0
  %".384" = load i64, i64* %".383", !range !1
  %".385" = getelementptr inbounds [2 x i64], [2 x i64]* %".382", i32 0, i32 1
  %".386" = load i64, i64* %".385", !range !1
  %".387" = insertvalue [2 x i64] undef, i64 %".384", 0
  %".388" = insertvalue [2 x i64] %".387", i64 %".386", 1
  %".389" = extractvalue [2 x i64] %".388", 0
  %".390" = extractvalue [2 x i64] %".388", 1
  %".391" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378", i32 0, i32 6
  %".392" = load [2 x i64], [2 x i64]* %".391"
  %".393" = extractvalue [2 x i64] %".392", 0
  %".394" = extractvalue [2 x i64] %".392", 1
  %".395" = icmp slt i64 %".376", 0
  %".396" = add i64 %".376", %".389"
  %".397" = select  i1 %".395", i64 %".396", i64 %".376"
  %".398" = icmp slt i64 %".377", 0
  %".399" = add i64 %".377", %".390"
  %".400" = select  i1 %".398", i64 %".399", i64 %".377"
  %".401" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378", i32 0, i32 5
  %".402" = getelementptr inbounds [2 x i64], [2 x i64]* %".401", i32 0, i32 0
  %".403" = load i64, i64* %".402", !range !1
  %".404" = getelementptr inbounds [2 x i64], [2 x i64]* %".401", i32 0, i32 1
  %".405" = load i64, i64* %".404", !range !1
  %".406" = insertvalue [2 x i64] undef, i64 %".403", 0
  %".407" = insertvalue [2 x i64] %".406", i64 %".405", 1
  %".408" = extractvalue [2 x i64] %".407", 0
  %".409" = extractvalue [2 x i64] %".407", 1
  %".410" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378", i32 0, i32 6
  %".411" = load [2 x i64], [2 x i64]* %".410"
  %".412" = extractvalue [2 x i64] %".411", 0
  %".413" = extractvalue [2 x i64] %".411", 1
  %".414" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".378", i32 0, i32 4
  %".415" = load float*, float** %".414"
  %".416" = mul i64 1, %".409"
  %".417" = mul i64 %".397", %".416"
  %".418" = add i64 0, %".417"
  %".419" = mul i64 %".400", 1
  %".420" = add i64 %".418", %".419"
  %".421" = getelementptr float, float* %".415", i64 %".420"
  %".422" = sitofp i64 0 to float
  store float %".422", float* %".421"
  %".424" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".425"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".424", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".425"
  %".429" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".425", i32 0, i32 5
  %".430" = getelementptr inbounds [2 x i64], [2 x i64]* %".429", i32 0, i32 0
  %".431" = load i64, i64* %".430", !range !1
  %".432" = getelementptr inbounds [2 x i64], [2 x i64]* %".429", i32 0, i32 1
  %".433" = load i64, i64* %".432", !range !1
  %".434" = insertvalue [2 x i64] undef, i64 %".431", 0
  %".435" = insertvalue [2 x i64] %".434", i64 %".433", 1
  %".436" = extractvalue [2 x i64] %".435", 0
  %".437" = load i64, i64* %"row"
  %".438" = icmp slt i64 %".437", %".436"
  %".440" = load i1, i1* %"$478pred"
  store i1 %".438", i1* %"$478pred"
  %".442" = load i1, i1* %"$478pred"
  br i1 %".442", label %"B480", label %"B534"
B480:
  %".444" = load i1, i1* %"$478pred"
  store i1 0, i1* %"$478pred"
  %".446" = load i64, i64* %"start"
  %".447" = load i32, i32* %"tx"
  %".448" = sext i32 %".447" to i64
  %".449" = add nsw i64 %".446", %".448"
  %".450" = load i64, i64* %"depth"
  %".451" = icmp slt i64 %".449", %".450"
  %".453" = load i1, i1* %"$496pred"
  store i1 %".451", i1* %"$496pred"
  %".455" = load i1, i1* %"$496pred"
  br i1 %".455", label %"B498", label %"B534"
B498:
  %".457" = load i1, i1* %"$496pred"
  store i1 0, i1* %"$496pred"
  %".459" = load i64, i64* %"start"
  %".460" = load i32, i32* %"tx"
  %".461" = sext i32 %".460" to i64
  %".462" = add nsw i64 %".459", %".461"
  %".463" = load i64, i64* %"row"
  %".464" = insertvalue [2 x i64] undef, i64 %".463", 0
  %".465" = insertvalue [2 x i64] %".464", i64 %".462", 1
  %".466" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".466", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467"
  %".471" = extractvalue [2 x i64] %".465", 0
  %".472" = extractvalue [2 x i64] %".465", 1
  %".473" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467", i32 0, i32 5
  %".474" = getelementptr inbounds [2 x i64], [2 x i64]* %".473", i32 0, i32 0
  %".475" = load i64, i64* %".474", !range !1
  %".476" = getelementptr inbounds [2 x i64], [2 x i64]* %".473", i32 0, i32 1
  %".477" = load i64, i64* %".476", !range !1
  %".478" = insertvalue [2 x i64] undef, i64 %".475", 0
  %".479" = insertvalue [2 x i64] %".478", i64 %".477", 1
  %".480" = extractvalue [2 x i64] %".479", 0
  %".481" = extractvalue [2 x i64] %".479", 1
  %".482" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467", i32 0, i32 6
  %".483" = load [2 x i64], [2 x i64]* %".482"
  %".484" = extractvalue [2 x i64] %".483", 0
  %".485" = extractvalue [2 x i64] %".483", 1
  %".486" = icmp slt i64 %".471", 0
  %".487" = add i64 %".471", %".480"
  %".488" = select  i1 %".486", i64 %".487", i64 %".471"
  %".489" = icmp slt i64 %".472", 0
  %".490" = add i64 %".472", %".481"
  %".491" = select  i1 %".489", i64 %".490", i64 %".472"
  %".492" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467", i32 0, i32 5
  %".493" = getelementptr inbounds [2 x i64], [2 x i64]* %".492", i32 0, i32 0
  %".494" = load i64, i64* %".493", !range !1
  %".495" = getelementptr inbounds [2 x i64], [2 x i64]* %".492", i32 0, i32 1
  %".496" = load i64, i64* %".495", !range !1
  %".497" = insertvalue [2 x i64] undef, i64 %".494", 0
  %".498" = insertvalue [2 x i64] %".497", i64 %".496", 1
  %".499" = extractvalue [2 x i64] %".498", 0
  %".500" = extractvalue [2 x i64] %".498", 1
  %".501" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467", i32 0, i32 6
  %".502" = load [2 x i64], [2 x i64]* %".501"
  %".503" = extractvalue [2 x i64] %".502", 0
  %".504" = extractvalue [2 x i64] %".502", 1
  %".505" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".467", i32 0, i32 4
  %".506" = load float*, float** %".505"
  %".507" = mul i64 1, %".500"
  %".508" = mul i64 %".488", %".507"
  %".509" = add i64 0, %".508"
  %".510" = mul i64 %".491", 1
  %".511" = add i64 %".509", %".510"
  %".512" = getelementptr float, float* %".506", i64 %".511"
  %".513" = load float, float* %".512"
  %".514" = load i32, i32* %"ty"
  %".515" = load i32, i32* %"tx"
  %".516" = insertvalue [2 x i32] undef, i32 %".514", 0
  %".517" = insertvalue [2 x i32] %".516", i32 %".515", 1
  %".518" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".519" = extractvalue [2 x i32] %".517", 0
  %".520" = extractvalue [2 x i32] %".517", 1
  %".521" = sext i32 %".519" to i64
  %".522" = sext i32 %".520" to i64
  %".523" = insertvalue [2 x i64] undef, i64 %".521", 0
  %".524" = insertvalue [2 x i64] %".523", i64 %".522", 1
  %".525" = extractvalue [2 x i64] %".524", 0
  %".526" = extractvalue [2 x i64] %".524", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".518", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527"
  %".531" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527", i32 0, i32 5
  %".532" = getelementptr inbounds [2 x i64], [2 x i64]* %".531", i32 0, i32 0
  %".533" = load i64, i64* %".532", !range !1
  %".534" = getelementptr inbounds [2 x i64], [2 x i64]* %".531", i32 0, i32 1
  %".535" = load i64, i64* %".534", !range !1
  %".536" = insertvalue [2 x i64] undef, i64 %".533", 0
  %".537" = insertvalue [2 x i64] %".536", i64 %".535", 1
  %".538" = extractvalue [2 x i64] %".537", 0
  %".539" = extractvalue [2 x i64] %".537", 1
  %".540" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527", i32 0, i32 6
  %".541" = load [2 x i64], [2 x i64]* %".540"
  %".542" = extractvalue [2 x i64] %".541", 0
  %".543" = extractvalue [2 x i64] %".541", 1
  %".544" = icmp slt i64 %".525", 0
  %".545" = add i64 %".525", %".538"
  %".546" = select  i1 %".544", i64 %".545", i64 %".525"
  %".547" = icmp slt i64 %".526", 0
  %".548" = add i64 %".526", %".539"
  %".549" = select  i1 %".547", i64 %".548", i64 %".526"
  %".550" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527", i32 0, i32 5
  %".551" = getelementptr inbounds [2 x i64], [2 x i64]* %".550", i32 0, i32 0
  %".552" = load i64, i64* %".551", !range !1
  %".553" = getelementptr inbounds [2 x i64], [2 x i64]* %".550", i32 0, i32 1
  %".554" = load i64, i64* %".553", !range !1
  %".555" = insertvalue [2 x i64] undef, i64 %".552", 0
  %".556" = insertvalue [2 x i64] %".555", i64 %".554", 1
  %".557" = extractvalue [2 x i64] %".556", 0
  %".558" = extractvalue [2 x i64] %".556", 1
  %".559" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527", i32 0, i32 6
  %".560" = load [2 x i64], [2 x i64]* %".559"
  %".561" = extractvalue [2 x i64] %".560", 0
  %".562" = extractvalue [2 x i64] %".560", 1
  %".563" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".527", i32 0, i32 4
  %".564" = load float*, float** %".563"
  %".565" = mul i64 1, %".558"
  %".566" = mul i64 %".546", %".565"
  %".567" = add i64 0, %".566"
  %".568" = mul i64 %".549", 1
  %".569" = add i64 %".567", %".568"
  %".570" = getelementptr float, float* %".564", i64 %".569"
  store float %".513", float* %".570"
  br label %"B534"
B534:
  %".573" = load i1, i1* %"$496pred"
  store i1 0, i1* %"$496pred"
  %".575" = load i1, i1* %"$478pred"
  store i1 0, i1* %"$478pred"
  %".577" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".578"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".577", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".578"
  %".582" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".578", i32 0, i32 5
  %".583" = getelementptr inbounds [2 x i64], [2 x i64]* %".582", i32 0, i32 0
  %".584" = load i64, i64* %".583", !range !1
  %".585" = getelementptr inbounds [2 x i64], [2 x i64]* %".582", i32 0, i32 1
  %".586" = load i64, i64* %".585", !range !1
  %".587" = insertvalue [2 x i64] undef, i64 %".584", 0
  %".588" = insertvalue [2 x i64] %".587", i64 %".586", 1
  %".589" = extractvalue [2 x i64] %".588", 1
  %".590" = load i64, i64* %"col"
  %".591" = icmp slt i64 %".590", %".589"
  %".593" = load i1, i1* %"$566pred"
  store i1 %".591", i1* %"$566pred"
  %".595" = load i1, i1* %"$566pred"
  br i1 %".595", label %"B568", label %"B622"
B568:
  %".597" = load i1, i1* %"$566pred"
  store i1 0, i1* %"$566pred"
  %".599" = load i64, i64* %"start"
  %".600" = load i32, i32* %"ty"
  %".601" = sext i32 %".600" to i64
  %".602" = add nsw i64 %".599", %".601"
  %".603" = load i64, i64* %"depth"
  %".604" = icmp slt i64 %".602", %".603"
  %".606" = load i1, i1* %"$584pred"
  store i1 %".604", i1* %"$584pred"
  %".608" = load i1, i1* %"$584pred"
  br i1 %".608", label %"B586", label %"B622"
B586:
  %".610" = load i1, i1* %"$584pred"
  store i1 0, i1* %"$584pred"
  %".612" = load i64, i64* %"start"
  %".613" = load i32, i32* %"ty"
  %".614" = sext i32 %".613" to i64
  %".615" = add nsw i64 %".612", %".614"
  %".616" = load i64, i64* %"start"
  store i64 0, i64* %"start"
  %".618" = load i64, i64* %"col"
  %".619" = insertvalue [2 x i64] undef, i64 %".615", 0
  %".620" = insertvalue [2 x i64] %".619", i64 %".618", 1
  %".621" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".621", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622"
  %".626" = extractvalue [2 x i64] %".620", 0
  %".627" = extractvalue [2 x i64] %".620", 1
  %".628" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622", i32 0, i32 5
  %".629" = getelementptr inbounds [2 x i64], [2 x i64]* %".628", i32 0, i32 0
  %".630" = load i64, i64* %".629", !range !1
  %".631" = getelementptr inbounds [2 x i64], [2 x i64]* %".628", i32 0, i32 1
  %".632" = load i64, i64* %".631", !range !1
  %".633" = insertvalue [2 x i64] undef, i64 %".630", 0
  %".634" = insertvalue [2 x i64] %".633", i64 %".632", 1
  %".635" = extractvalue [2 x i64] %".634", 0
  %".636" = extractvalue [2 x i64] %".634", 1
  %".637" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622", i32 0, i32 6
  %".638" = load [2 x i64], [2 x i64]* %".637"
  %".639" = extractvalue [2 x i64] %".638", 0
  %".640" = extractvalue [2 x i64] %".638", 1
  %".641" = icmp slt i64 %".626", 0
  %".642" = add i64 %".626", %".635"
  %".643" = select  i1 %".641", i64 %".642", i64 %".626"
  %".644" = icmp slt i64 %".627", 0
  %".645" = add i64 %".627", %".636"
  %".646" = select  i1 %".644", i64 %".645", i64 %".627"
  %".647" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622", i32 0, i32 5
  %".648" = getelementptr inbounds [2 x i64], [2 x i64]* %".647", i32 0, i32 0
  %".649" = load i64, i64* %".648", !range !1
  %".650" = getelementptr inbounds [2 x i64], [2 x i64]* %".647", i32 0, i32 1
  %".651" = load i64, i64* %".650", !range !1
  %".652" = insertvalue [2 x i64] undef, i64 %".649", 0
  %".653" = insertvalue [2 x i64] %".652", i64 %".651", 1
  %".654" = extractvalue [2 x i64] %".653", 0
  %".655" = extractvalue [2 x i64] %".653", 1
  %".656" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622", i32 0, i32 6
  %".657" = load [2 x i64], [2 x i64]* %".656"
  %".658" = extractvalue [2 x i64] %".657", 0
  %".659" = extractvalue [2 x i64] %".657", 1
  %".660" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".622", i32 0, i32 4
  %".661" = load float*, float** %".660"
  %".662" = mul i64 1, %".655"
  %".663" = mul i64 %".643", %".662"
  %".664" = add i64 0, %".663"
  %".665" = mul i64 %".646", 1
  %".666" = add i64 %".664", %".665"
  %".667" = getelementptr float, float* %".661", i64 %".666"
  %".668" = load float, float* %".667"
  %".669" = load i32, i32* %"ty"
  %".670" = load i32, i32* %"tx"
  %".671" = insertvalue [2 x i32] undef, i32 %".669", 0
  %".672" = insertvalue [2 x i32] %".671", i32 %".670", 1
  %".673" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %".674" = extractvalue [2 x i32] %".672", 0
  %".675" = extractvalue [2 x i32] %".672", 1
  %".676" = sext i32 %".674" to i64
  %".677" = sext i32 %".675" to i64
  %".678" = insertvalue [2 x i64] undef, i64 %".676", 0
  %".679" = insertvalue [2 x i64] %".678", i64 %".677", 1
  %".680" = extractvalue [2 x i64] %".679", 0
  %".681" = extractvalue [2 x i64] %".679", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".673", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682"
  %".686" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682", i32 0, i32 5
  %".687" = getelementptr inbounds [2 x i64], [2 x i64]* %".686", i32 0, i32 0
  %".688" = load i64, i64* %".687", !range !1
  %".689" = getelementptr inbounds [2 x i64], [2 x i64]* %".686", i32 0, i32 1
  %".690" = load i64, i64* %".689", !range !1
  %".691" = insertvalue [2 x i64] undef, i64 %".688", 0
  %".692" = insertvalue [2 x i64] %".691", i64 %".690", 1
  %".693" = extractvalue [2 x i64] %".692", 0
  %".694" = extractvalue [2 x i64] %".692", 1
  %".695" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682", i32 0, i32 6
  %".696" = load [2 x i64], [2 x i64]* %".695"
  %".697" = extractvalue [2 x i64] %".696", 0
  %".698" = extractvalue [2 x i64] %".696", 1
  %".699" = icmp slt i64 %".680", 0
  %".700" = add i64 %".680", %".693"
  %".701" = select  i1 %".699", i64 %".700", i64 %".680"
  %".702" = icmp slt i64 %".681", 0
  %".703" = add i64 %".681", %".694"
  %".704" = select  i1 %".702", i64 %".703", i64 %".681"
  %".705" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682", i32 0, i32 5
  %".706" = getelementptr inbounds [2 x i64], [2 x i64]* %".705", i32 0, i32 0
  %".707" = load i64, i64* %".706", !range !1
  %".708" = getelementptr inbounds [2 x i64], [2 x i64]* %".705", i32 0, i32 1
  %".709" = load i64, i64* %".708", !range !1
  %".710" = insertvalue [2 x i64] undef, i64 %".707", 0
  %".711" = insertvalue [2 x i64] %".710", i64 %".709", 1
  %".712" = extractvalue [2 x i64] %".711", 0
  %".713" = extractvalue [2 x i64] %".711", 1
  %".714" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682", i32 0, i32 6
  %".715" = load [2 x i64], [2 x i64]* %".714"
  %".716" = extractvalue [2 x i64] %".715", 0
  %".717" = extractvalue [2 x i64] %".715", 1
  %".718" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".682", i32 0, i32 4
  %".719" = load float*, float** %".718"
  %".720" = mul i64 1, %".713"
  %".721" = mul i64 %".701", %".720"
  %".722" = add i64 0, %".721"
  %".723" = mul i64 %".704", 1
  %".724" = add i64 %".722", %".723"
  %".725" = getelementptr float, float* %".719", i64 %".724"
  store float %".668", float* %".725"
  br label %"B622"
B622:
  %".728" = load i64, i64* %"start"
  store i64 0, i64* %"start"
  %".730" = load i1, i1* %"$584pred"
  store i1 0, i1* %"$584pred"
  %".732" = load i1, i1* %"$566pred"
  store i1 0, i1* %"$566pred"
  %".734" = load float, float* %"total.3"
  %".736" = load float, float* %"total.2"
  store float %".734", float* %"total.2"
  %".738" = load float, float* %"total.3"
  store float 0.0, float* %"total.3"
  call void @"llvm.nvvm.barrier0"()
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".741"
  %".744" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".741", i32 0, i32 0
  store i64 0, i64* %".744"
  %".746" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".741", i32 0, i32 1
  store i64 16, i64* %".746"
  %".748" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".741", i32 0, i32 2
  store i64 1, i64* %".748"
  %".750" = load {i64, i64, i64}, {i64, i64, i64}* %".741"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".751"
  store {i64, i64, i64} %".750", {i64, i64, i64}* %".751"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".755"
  %".758" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".751", i32 0, i32 0
  %".759" = load i64, i64* %".758"
  %".760" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".751", i32 0, i32 1
  %".761" = load i64, i64* %".760"
  %".762" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".751", i32 0, i32 2
  %".763" = load i64, i64* %".762"
  store i64 %".759", i64* %".764"
  %".769" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 0
  store i64* %".764", i64** %".769"
  %".771" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 1
  store i64 %".761", i64* %".771"
  %".773" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 2
  store i64 %".763", i64* %".773"
  %".775" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 3
  store i64* %".767", i64** %".775"
  %".777" = sub i64 %".761", %".759"
  %".778" = icmp sgt i64 %".777", 0
  %".779" = icmp sgt i64 %".763", 0
  %".780" = xor i1 %".778", %".779"
  %".781" = icmp eq i64 %".763", 0
  br i1 %".781", label %"B622.if", label %"B622.endif", !prof !2
B700:
  %".805" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi700.1"
  store {i64, i1} zeroinitializer, {i64, i1}* %".806"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".809"
  store {i64*, i64, i64, i64*} %".805", {i64*, i64, i64, i64*}* %".809"
  %".813" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".809", i32 0, i32 3
  %".814" = load i64*, i64** %".813"
  %".815" = load i64, i64* %".814"
  %".816" = icmp sgt i64 %".815", 0
  %".817" = getelementptr inbounds {i64, i1}, {i64, i1}* %".806", i32 0, i32 1
  store i1 %".816", i1* %".817"
  br i1 %".816", label %"B700.if", label %"B700.endif"
B702:
  %".855" = load i1, i1* %"$700for_iter.4"
  store i1 0, i1* %"$700for_iter.4"
  %".857" = load i64, i64* %"$phi702.2"
  %".858" = load i64, i64* %"$phi702.2"
  store i64 0, i64* %"$phi702.2"
  %".860" = load i32, i32* %"ty"
  %".861" = insertvalue {i32, i64} undef, i32 %".860", 0
  %".862" = insertvalue {i32, i64} %".861", i64 %".857", 1
  %".863" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".864" = extractvalue {i32, i64} %".862", 0
  %".865" = extractvalue {i32, i64} %".862", 1
  %".866" = sext i32 %".864" to i64
  %".867" = insertvalue [2 x i64] undef, i64 %".866", 0
  %".868" = insertvalue [2 x i64] %".867", i64 %".865", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".863", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869"
  %".873" = extractvalue [2 x i64] %".868", 0
  %".874" = extractvalue [2 x i64] %".868", 1
  %".875" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869", i32 0, i32 5
  %".876" = getelementptr inbounds [2 x i64], [2 x i64]* %".875", i32 0, i32 0
  %".877" = load i64, i64* %".876", !range !1
  %".878" = getelementptr inbounds [2 x i64], [2 x i64]* %".875", i32 0, i32 1
  %".879" = load i64, i64* %".878", !range !1
  %".880" = insertvalue [2 x i64] undef, i64 %".877", 0
  %".881" = insertvalue [2 x i64] %".880", i64 %".879", 1
  %".882" = extractvalue [2 x i64] %".881", 0
  %".883" = extractvalue [2 x i64] %".881", 1
  %".884" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869", i32 0, i32 6
  %".885" = load [2 x i64], [2 x i64]* %".884"
  %".886" = extractvalue [2 x i64] %".885", 0
  %".887" = extractvalue [2 x i64] %".885", 1
  %".888" = icmp slt i64 %".873", 0
  %".889" = add i64 %".873", %".882"
  %".890" = select  i1 %".888", i64 %".889", i64 %".873"
  %".891" = icmp slt i64 %".874", 0
  %".892" = add i64 %".874", %".883"
  %".893" = select  i1 %".891", i64 %".892", i64 %".874"
  %".894" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869", i32 0, i32 5
  %".895" = getelementptr inbounds [2 x i64], [2 x i64]* %".894", i32 0, i32 0
  %".896" = load i64, i64* %".895", !range !1
  %".897" = getelementptr inbounds [2 x i64], [2 x i64]* %".894", i32 0, i32 1
  %".898" = load i64, i64* %".897", !range !1
  %".899" = insertvalue [2 x i64] undef, i64 %".896", 0
  %".900" = insertvalue [2 x i64] %".899", i64 %".898", 1
  %".901" = extractvalue [2 x i64] %".900", 0
  %".902" = extractvalue [2 x i64] %".900", 1
  %".903" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869", i32 0, i32 6
  %".904" = load [2 x i64], [2 x i64]* %".903"
  %".905" = extractvalue [2 x i64] %".904", 0
  %".906" = extractvalue [2 x i64] %".904", 1
  %".907" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".869", i32 0, i32 4
  %".908" = load float*, float** %".907"
  %".909" = mul i64 1, %".902"
  %".910" = mul i64 %".890", %".909"
  %".911" = add i64 0, %".910"
  %".912" = mul i64 %".893", 1
  %".913" = add i64 %".911", %".912"
  %".914" = getelementptr float, float* %".908", i64 %".913"
  %".915" = load float, float* %".914"
  %".916" = load i32, i32* %"tx"
  %".917" = insertvalue {i64, i32} undef, i64 %".857", 0
  %".918" = insertvalue {i64, i32} %".917", i32 %".916", 1
  %".919" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %".920" = extractvalue {i64, i32} %".918", 0
  %".921" = extractvalue {i64, i32} %".918", 1
  %".922" = sext i32 %".921" to i64
  %".923" = insertvalue [2 x i64] undef, i64 %".920", 0
  %".924" = insertvalue [2 x i64] %".923", i64 %".922", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".919", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925"
  %".929" = extractvalue [2 x i64] %".924", 0
  %".930" = extractvalue [2 x i64] %".924", 1
  %".931" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925", i32 0, i32 5
  %".932" = getelementptr inbounds [2 x i64], [2 x i64]* %".931", i32 0, i32 0
  %".933" = load i64, i64* %".932", !range !1
  %".934" = getelementptr inbounds [2 x i64], [2 x i64]* %".931", i32 0, i32 1
  %".935" = load i64, i64* %".934", !range !1
  %".936" = insertvalue [2 x i64] undef, i64 %".933", 0
  %".937" = insertvalue [2 x i64] %".936", i64 %".935", 1
  %".938" = extractvalue [2 x i64] %".937", 0
  %".939" = extractvalue [2 x i64] %".937", 1
  %".940" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925", i32 0, i32 6
  %".941" = load [2 x i64], [2 x i64]* %".940"
  %".942" = extractvalue [2 x i64] %".941", 0
  %".943" = extractvalue [2 x i64] %".941", 1
  %".944" = icmp slt i64 %".929", 0
  %".945" = add i64 %".929", %".938"
  %".946" = select  i1 %".944", i64 %".945", i64 %".929"
  %".947" = icmp slt i64 %".930", 0
  %".948" = add i64 %".930", %".939"
  %".949" = select  i1 %".947", i64 %".948", i64 %".930"
  %".950" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925", i32 0, i32 5
  %".951" = getelementptr inbounds [2 x i64], [2 x i64]* %".950", i32 0, i32 0
  %".952" = load i64, i64* %".951", !range !1
  %".953" = getelementptr inbounds [2 x i64], [2 x i64]* %".950", i32 0, i32 1
  %".954" = load i64, i64* %".953", !range !1
  %".955" = insertvalue [2 x i64] undef, i64 %".952", 0
  %".956" = insertvalue [2 x i64] %".955", i64 %".954", 1
  %".957" = extractvalue [2 x i64] %".956", 0
  %".958" = extractvalue [2 x i64] %".956", 1
  %".959" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925", i32 0, i32 6
  %".960" = load [2 x i64], [2 x i64]* %".959"
  %".961" = extractvalue [2 x i64] %".960", 0
  %".962" = extractvalue [2 x i64] %".960", 1
  %".963" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".925", i32 0, i32 4
  %".964" = load float*, float** %".963"
  %".965" = mul i64 1, %".958"
  %".966" = mul i64 %".946", %".965"
  %".967" = add i64 0, %".966"
  %".968" = mul i64 %".949", 1
  %".969" = add i64 %".967", %".968"
  %".970" = getelementptr float, float* %".964", i64 %".969"
  %".971" = load float, float* %".970"
  %".972" = fmul float %".915", %".971"
  %".973" = load float, float* %"total.2"
  %".974" = fadd float %".973", %".972"
  %".975" = load float, float* %"total.2"
  store float %".974", float* %"total.2"
  br label %"B700"
B754:
  %".978" = load i64, i64* %"$phi702.2"
  store i64 0, i64* %"$phi702.2"
  %".980" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi700.1"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi700.1"
  %".982" = load i1, i1* %"$700for_iter.4"
  store i1 0, i1* %"$700for_iter.4"
  %".984" = load float, float* %"total.2"
  %".985" = load float, float* %"total.3"
  store float %".984", float* %"total.3"
  %".987" = load float, float* %"total.2"
  store float 0.0, float* %"total.2"
  call void @"llvm.nvvm.barrier0"()
  br label %"B414"
B794:
  %".991" = load i32, i32* %"ty"
  store i32 0, i32* %"ty"
  %".993" = load i32, i32* %"tx"
  store i32 0, i32* %"tx"
  %".995" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_b"
  %".997" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"tile_a"
  %".999" = load i64, i64* %"depth"
  store i64 0, i64* %"depth"
  %".1001" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"b"
  %".1003" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"a"
  %".1005" = load i64, i64* %"$phi416.1"
  store i64 0, i64* %"$phi416.1"
  %".1007" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi414.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi414.0"
  %".1009" = load i1, i1* %"$414for_iter.3"
  store i1 0, i1* %"$414for_iter.3"
  %".1011" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1012"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".1011", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1012"
  %".1016" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1012", i32 0, i32 5
  %".1017" = getelementptr inbounds [2 x i64], [2 x i64]* %".1016", i32 0, i32 0
  %".1018" = load i64, i64* %".1017", !range !1
  %".1019" = getelementptr inbounds [2 x i64], [2 x i64]* %".1016", i32 0, i32 1
  %".1020" = load i64, i64* %".1019", !range !1
  %".1021" = insertvalue [2 x i64] undef, i64 %".1018", 0
  %".1022" = insertvalue [2 x i64] %".1021", i64 %".1020", 1
  %".1023" = extractvalue [2 x i64] %".1022", 0
  %".1024" = load i64, i64* %"row"
  %".1025" = icmp slt i64 %".1024", %".1023"
  %".1027" = load i1, i1* %"$826pred"
  store i1 %".1025", i1* %"$826pred"
  %".1029" = load i1, i1* %"$826pred"
  br i1 %".1029", label %"B828", label %"B880"
B828:
  %".1031" = load i1, i1* %"$826pred"
  store i1 0, i1* %"$826pred"
  %".1033" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1034"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".1033", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1034"
  %".1038" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1034", i32 0, i32 5
  %".1039" = getelementptr inbounds [2 x i64], [2 x i64]* %".1038", i32 0, i32 0
  %".1040" = load i64, i64* %".1039", !range !1
  %".1041" = getelementptr inbounds [2 x i64], [2 x i64]* %".1038", i32 0, i32 1
  %".1042" = load i64, i64* %".1041", !range !1
  %".1043" = insertvalue [2 x i64] undef, i64 %".1040", 0
  %".1044" = insertvalue [2 x i64] %".1043", i64 %".1042", 1
  %".1045" = extractvalue [2 x i64] %".1044", 1
  %".1046" = load i64, i64* %"col"
  %".1047" = icmp slt i64 %".1046", %".1045"
  %".1049" = load i1, i1* %"$860pred"
  store i1 %".1047", i1* %"$860pred"
  %".1051" = load i1, i1* %"$860pred"
  br i1 %".1051", label %"B862", label %"B884"
B862:
  %".1053" = load i1, i1* %"$860pred"
  store i1 0, i1* %"$860pred"
  %".1055" = load i64, i64* %"row"
  %".1056" = load i64, i64* %"col"
  %".1057" = insertvalue [2 x i64] undef, i64 %".1055", 0
  %".1058" = insertvalue [2 x i64] %".1057", i64 %".1056", 1
  %".1059" = load i64, i64* %"row"
  store i64 0, i64* %"row"
  %".1061" = load i64, i64* %"col"
  store i64 0, i64* %"col"
  %".1063" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  %".1064" = load float, float* %"total.3"
  %".1065" = extractvalue [2 x i64] %".1058", 0
  %".1066" = extractvalue [2 x i64] %".1058", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".1063", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067"
  %".1071" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067", i32 0, i32 5
  %".1072" = getelementptr inbounds [2 x i64], [2 x i64]* %".1071", i32 0, i32 0
  %".1073" = load i64, i64* %".1072", !range !1
  %".1074" = getelementptr inbounds [2 x i64], [2 x i64]* %".1071", i32 0, i32 1
  %".1075" = load i64, i64* %".1074", !range !1
  %".1076" = insertvalue [2 x i64] undef, i64 %".1073", 0
  %".1077" = insertvalue [2 x i64] %".1076", i64 %".1075", 1
  %".1078" = extractvalue [2 x i64] %".1077", 0
  %".1079" = extractvalue [2 x i64] %".1077", 1
  %".1080" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067", i32 0, i32 6
  %".1081" = load [2 x i64], [2 x i64]* %".1080"
  %".1082" = extractvalue [2 x i64] %".1081", 0
  %".1083" = extractvalue [2 x i64] %".1081", 1
  %".1084" = icmp slt i64 %".1065", 0
  %".1085" = add i64 %".1065", %".1078"
  %".1086" = select  i1 %".1084", i64 %".1085", i64 %".1065"
  %".1087" = icmp slt i64 %".1066", 0
  %".1088" = add i64 %".1066", %".1079"
  %".1089" = select  i1 %".1087", i64 %".1088", i64 %".1066"
  %".1090" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067", i32 0, i32 5
  %".1091" = getelementptr inbounds [2 x i64], [2 x i64]* %".1090", i32 0, i32 0
  %".1092" = load i64, i64* %".1091", !range !1
  %".1093" = getelementptr inbounds [2 x i64], [2 x i64]* %".1090", i32 0, i32 1
  %".1094" = load i64, i64* %".1093", !range !1
  %".1095" = insertvalue [2 x i64] undef, i64 %".1092", 0
  %".1096" = insertvalue [2 x i64] %".1095", i64 %".1094", 1
  %".1097" = extractvalue [2 x i64] %".1096", 0
  %".1098" = extractvalue [2 x i64] %".1096", 1
  %".1099" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067", i32 0, i32 6
  %".1100" = load [2 x i64], [2 x i64]* %".1099"
  %".1101" = extractvalue [2 x i64] %".1100", 0
  %".1102" = extractvalue [2 x i64] %".1100", 1
  %".1103" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".1067", i32 0, i32 4
  %".1104" = load float*, float** %".1103"
  %".1105" = mul i64 1, %".1098"
  %".1106" = mul i64 %".1086", %".1105"
  %".1107" = add i64 0, %".1106"
  %".1108" = mul i64 %".1089", 1
  %".1109" = add i64 %".1107", %".1108"
  %".1110" = getelementptr float, float* %".1104", i64 %".1109"
  store float %".1064", float* %".1110"
  %".1112" = load float, float* %"total.3"
  store float 0.0, float* %"total.3"
  %".1114" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  ret void
B880:
  %".1118" = load float, float* %"total.3"
  store float 0.0, float* %"total.3"
  %".1120" = load i64, i64* %"row"
  store i64 0, i64* %"row"
  %".1122" = load i64, i64* %"col"
  store i64 0, i64* %"col"
  %".1124" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  %".1126" = load i1, i1* %"$826pred"
  store i1 0, i1* %"$826pred"
  ret void
B884:
  %".1130" = load float, float* %"total.3"
  store float 0.0, float* %"total.3"
  %".1132" = load i64, i64* %"row"
  store i64 0, i64* %"row"
  %".1134" = load i64, i64* %"col"
  store i64 0, i64* %"col"
  %".1136" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"c"
  %".1138" = load i1, i1* %"$860pred"
  store i1 0, i1* %"$860pred"
  ret void
B0.if:
  ret void
B0.endif:
  br i1 %".223", label %"B0.endif.if", label %"B0.endif.else"
B0.endif.if:
  %".228" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 3
  %".229" = load i64*, i64** %".228"
  store i64 0, i64* %".229"
  br label %"B0.endif.endif"
B0.endif.else:
  %".232" = srem i64 %".220", %".206"
  %".233" = sub i64 0, %".232"
  %".234" = select  i1 %".221", i64 %".232", i64 %".233"
  %".235" = icmp sgt i64 %".234", 0
  %".236" = sdiv i64 %".220", %".206"
  %".237" = select  i1 %".235", i64 1, i64 0
  %".238" = add i64 %".236", %".237"
  %".239" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198", i32 0, i32 3
  %".240" = load i64*, i64** %".239"
  store i64 %".238", i64* %".240"
  br label %"B0.endif.endif"
B0.endif.endif:
  %".243" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".198"
  %".245" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi414.0"
  store {i64*, i64, i64, i64*} %".243", {i64*, i64, i64, i64*}* %"$phi414.0"
  br label %"B414"
B414.if:
  %".263" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".252", i32 0, i32 0
  %".264" = load i64*, i64** %".263"
  %".265" = load i64, i64* %".264"
  %".266" = getelementptr inbounds {i64, i1}, {i64, i1}* %".249", i32 0, i32 0
  store i64 %".265", i64* %".266"
  %".268" = sub nsw i64 %".258", 1
  store i64 %".268", i64* %".257"
  %".270" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".252", i32 0, i32 2
  %".271" = load i64, i64* %".270"
  %".272" = add i64 %".265", %".271"
  %".273" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".252", i32 0, i32 0
  %".274" = load i64*, i64** %".273"
  store i64 %".272", i64* %".274"
  br label %"B414.endif"
B414.endif:
  %".277" = load {i64, i1}, {i64, i1}* %".249"
  store {i64, i1} zeroinitializer, {i64, i1}* %".278"
  store {i64, i1} %".277", {i64, i1}* %".278"
  %".282" = getelementptr inbounds {i64, i1}, {i64, i1}* %".278", i32 0, i32 0
  %".283" = load i64, i64* %".282"
  store {i64, i1} zeroinitializer, {i64, i1}* %".284"
  store {i64, i1} %".277", {i64, i1}* %".284"
  %".288" = getelementptr inbounds {i64, i1}, {i64, i1}* %".284", i32 0, i32 1
  %".289" = load i1, i1* %".288"
  %".291" = load i1, i1* %"$414for_iter.3"
  store i1 %".289", i1* %"$414for_iter.3"
  %".294" = load i64, i64* %"$phi416.1"
  store i64 %".283", i64* %"$phi416.1"
  %".296" = load i1, i1* %"$414for_iter.3"
  br i1 %".296", label %"B416", label %"B794"
B622.if:
  ret void
B622.endif:
  br i1 %".780", label %"B622.endif.if", label %"B622.endif.else"
B622.endif.if:
  %".785" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 3
  %".786" = load i64*, i64** %".785"
  store i64 0, i64* %".786"
  br label %"B622.endif.endif"
B622.endif.else:
  %".789" = srem i64 %".777", %".763"
  %".790" = sub i64 0, %".789"
  %".791" = select  i1 %".778", i64 %".789", i64 %".790"
  %".792" = icmp sgt i64 %".791", 0
  %".793" = sdiv i64 %".777", %".763"
  %".794" = select  i1 %".792", i64 1, i64 0
  %".795" = add i64 %".793", %".794"
  %".796" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755", i32 0, i32 3
  %".797" = load i64*, i64** %".796"
  store i64 %".795", i64* %".797"
  br label %"B622.endif.endif"
B622.endif.endif:
  %".800" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".755"
  %".802" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi700.1"
  store {i64*, i64, i64, i64*} %".800", {i64*, i64, i64, i64*}* %"$phi700.1"
  br label %"B700"
B700.if:
  %".820" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".809", i32 0, i32 0
  %".821" = load i64*, i64** %".820"
  %".822" = load i64, i64* %".821"
  %".823" = getelementptr inbounds {i64, i1}, {i64, i1}* %".806", i32 0, i32 0
  store i64 %".822", i64* %".823"
  %".825" = sub nsw i64 %".815", 1
  store i64 %".825", i64* %".814"
  %".827" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".809", i32 0, i32 2
  %".828" = load i64, i64* %".827"
  %".829" = add i64 %".822", %".828"
  %".830" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".809", i32 0, i32 0
  %".831" = load i64*, i64** %".830"
  store i64 %".829", i64* %".831"
  br label %"B700.endif"
B700.endif:
  %".834" = load {i64, i1}, {i64, i1}* %".806"
  store {i64, i1} zeroinitializer, {i64, i1}* %".835"
  store {i64, i1} %".834", {i64, i1}* %".835"
  %".839" = getelementptr inbounds {i64, i1}, {i64, i1}* %".835", i32 0, i32 0
  %".840" = load i64, i64* %".839"
  store {i64, i1} zeroinitializer, {i64, i1}* %".841"
  store {i64, i1} %".834", {i64, i1}* %".841"
  %".845" = getelementptr inbounds {i64, i1}, {i64, i1}* %".841", i32 0, i32 1
  %".846" = load i1, i1* %".845"
  %".848" = load i1, i1* %"$700for_iter.4"
  store i1 %".846", i1* %"$700for_iter.4"
  %".851" = load i64, i64* %"$phi702.2"
  store i64 %".840", i64* %"$phi702.2"
  %".853" = load i1, i1* %"$700for_iter.4"
  br i1 %".853", label %"B702", label %"B754"
}

@"_cudapy_smem_1" = addrspace(3) global [256 x float] undef, align 4
@"_cudapy_smem_2" = addrspace(3) global [256 x float] undef, align 4
declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()

declare void @"llvm.nvvm.barrier0"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels12tiled_matmulB2v5B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels12tiled_matmulB2v5B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi2E1C7mutable7alignedE", !"kernel", i32 1 }