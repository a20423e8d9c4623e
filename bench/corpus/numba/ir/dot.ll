; ModuleID = "dot$6"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels3dotB2v6B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels3dotB2v6B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE"(i8* %"x.0", i8* %"x.1", i64 %"x.2", i64 %"x.3", float* %"x.4", i64 %"x.5.0", i64 %"x.6.0", i8* %"y.0", i8* %"y.1", i64 %"y.2", i64 %"y.3", float* %"y.4", i64 %"y.5.0", i64 %"y.6.0", i8* %"result.0", i8* %"result.1", i64 %"result.2", i64 %"result.3", float* %"result.4", i64 %"result.5.0", i64 %"result.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"x.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo", i8* %"x.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent", i64 %"x.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems", i64 %"x.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize", float* %"x.4", 4
  %".24" = insertvalue [1 x i64] undef, i64 %"x.5.0", 0
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data", [1 x i64] %".24", 5
  %".25" = insertvalue [1 x i64] undef, i64 %"x.6.0", 0
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape", [1 x i64] %".25", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"y.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"y.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"y.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"y.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", float* %"y.4", 4
  %".26" = insertvalue [1 x i64] undef, i64 %"y.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".26", 5
  %".27" = insertvalue [1 x i64] undef, i64 %"y.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".27", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"result.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.2", i8* %"result.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.2", i64 %"result.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.2", i64 %"result.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.2", float* %"result.4", 4
  %".28" = insertvalue [1 x i64] undef, i64 %"result.5.0", 0
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.2", [1 x i64] %".28", 5
  %".29" = insertvalue [1 x i64] undef, i64 %"result.6.0", 0
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.2", [1 x i64] %".29", 6
  %"x" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  %"y" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"y"
  %"result" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  %".36" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36"
  %"partial" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %"t" = alloca i32
  store i32 0, i32* %"t"
  %"total.2" = alloca float
  store float 0.0, float* %"total.2"
  %".88" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".88"
  %".100" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".100"
  %".110" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".110"
  %".114" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".114"
  %".123" = alloca i64
  store i64 0, i64* %".123"
  %".126" = alloca i64
  store i64 0, i64* %".126"
  %"$phi268.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi268.0"
  %".165" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".165"
  %".168" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".168"
  %".194" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".194"
  %".200" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".200"
  %"$268for_iter.3" = alloca i1
  store i1 0, i1* %"$268for_iter.3"
  %"$phi270.1" = alloca i64
  store i64 0, i64* %"$phi270.1"
  %".220" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220"
  %".250" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250"
  %".299" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299"
  %"quot" = alloca i64
  store i64 0, i64* %"quot"
  %"rem" = alloca i64
  store i64 0, i64* %"rem"
  %".346" = alloca i64
  store i64 0, i64* %".346"
  %".349" = alloca i64
  store i64 0, i64* %".349"
  %"half.2" = alloca i64
  store i64 0, i64* %"half.2"
  %"$412pred" = alloca i1
  store i1 0, i1* %"$412pred"
  %"$534pred" = alloca i1
  store i1 0, i1* %"$534pred"
  %"$424pred" = alloca i1
  store i1 0, i1* %"$424pred"
  %".407" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407"
  %".441" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441"
  %".474" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474"
  %"quot.1" = alloca i64
  store i64 0, i64* %"quot.1"
  %"rem.1" = alloca i64
  store i64 0, i64* %"rem.1"
  %".515" = alloca i64
  store i64 0, i64* %".515"
  %".518" = alloca i64
  store i64 0, i64* %".518"
  %"$546pred" = alloca i1
  store i1 0, i1* %"$546pred"
  %".574" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574"
  %".606" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  %"generic" = addrspacecast [128 x float] addrspace(3)* @"_cudapy_smem_3" to i8*
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36"
  %".39" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 4
  %".40" = load float*, float** %".39"
  %".41" = bitcast i8* %"generic" to float*
  %".42" = insertvalue [1 x i64] undef, i64 128, 0
  %".43" = insertvalue [1 x i64] undef, i64 4, 0
  %".44" = extractvalue [1 x i64] %".42", 0
  %".45" = mul nsw i64 1, %".44"
  %".46" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 5
  store [1 x i64] %".42", [1 x i64]* %".46"
  %".48" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 6
  store [1 x i64] %".43", [1 x i64]* %".48"
  %".50" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 4
  store float* %".41", float** %".50"
  %".52" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 3
  store i64 4, i64* %".52"
  %".54" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 0
  store i8* null, i8** %".54"
  %".56" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 1
  store i8* null, i8** %".56"
  %".58" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36", i32 0, i32 2
  store i64 %".45", i64* %".58"
  %".60" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".36"
  %".62" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".60", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".64" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".65" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".66" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()
  %".67" = insertvalue {i32, i32, i32} undef, i32 %".64", 0
  %".68" = insertvalue {i32, i32, i32} %".67", i32 %".65", 1
  %".69" = insertvalue {i32, i32, i32} %".68", i32 %".66", 2
  %".70" = extractvalue {i32, i32, i32} %".69", 0
  %".72" = load i32, i32* %"t"
  store i32 %".70", i32* %"t"
  %".74" = sitofp i64 0 to float
  %".76" = load float, float* %"total.2"
  store float %".74", float* %"total.2"
  %".78" = trunc i64 1 to i32
  %".79" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".80" = sext i32 %".79" to i64
  %".81" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".82" = sext i32 %".81" to i64
  %".83" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".84" = sext i32 %".83" to i64
  %".85" = mul i64 %".82", %".84"
  %".86" = add i64 %".85", %".80"
  %".87" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".88"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".87", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".88"
  %".92" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".88", i32 0, i32 2
  %".93" = load i64, i64* %".92"
  %".94" = trunc i64 1 to i32
  %".95" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".96" = call i32 @"llvm.nvvm.read.ptx.sreg.nctaid.x"()
  %".97" = sext i32 %".95" to i64
  %".98" = sext i32 %".96" to i64
  %".99" = mul i64 %".97", %".98"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".100"
  %".103" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".100", i32 0, i32 0
  store i64 %".86", i64* %".103"
  %".105" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".100", i32 0, i32 1
  store i64 %".93", i64* %".105"
  %".107" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".100", i32 0, i32 2
  store i64 %".99", i64* %".107"
  %".109" = load {i64, i64, i64}, {i64, i64, i64}* %".100"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".110"
  store {i64, i64, i64} %".109", {i64, i64, i64}* %".110"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".114"
  %".117" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".110", i32 0, i32 0
  %".118" = load i64, i64* %".117"
  %".119" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".110", i32 0, i32 1
  %".120" = load i64, i64* %".119"
  %".121" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".110", i32 0, i32 2
  %".122" = load i64, i64* %".121"
  store i64 %".118", i64* %".123"
  %".128" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 0
  store i64* %".123", i64** %".128"
  %".130" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 1
  store i64 %".120", i64* %".130"
  %".132" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 2
  store i64 %".122", i64* %".132"
  %".134" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 3
  store i64* %".126", i64** %".134"
  %".136" = sub i64 %".120", %".118"
  %".137" = icmp sgt i64 %".136", 0
  %".138" = icmp sgt i64 %".122", 0
  %".139" = xor i1 %".137", %".138"
  %".140" = icmp eq i64 %".122", 0
  br i1 %".140", label %"B0.if", label %"B0.endif", !prof !1
B268:
  %".164" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi268.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".165"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".168"
  store {i64*, i64, i64, i64*} %".164", {i64*, i64, i64, i64*}* %".168"
  %".172" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".168", i32 0, i32 3
  %".173" = load i64*, i64** %".172"
  %".174" = load i64, i64* %".173"
  %".175" = icmp sgt i64 %".174", 0
  %".176" = getelementptr inbounds {i64, i1}, {i64, i1}* %".165", i32 0, i32 1
  store i1 %".175", i1* %".176"
  br i1 %".175", label %"B268.if", label %"B268.endif"
B270:
  %".214" = load i1, i1* %"$268for_iter.3"
  store i1 0, i1* %"$268for_iter.3"
  %".216" = load i64, i64* %"$phi270.1"
  %".217" = load i64, i64* %"$phi270.1"
  store i64 0, i64* %"$phi270.1"
  %".219" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".219", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220"
  %".224" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220", i32 0, i32 5
  %".225" = getelementptr inbounds [1 x i64], [1 x i64]* %".224", i32 0, i32 0
  %".226" = load i64, i64* %".225", !range !2
  %".227" = insertvalue [1 x i64] undef, i64 %".226", 0
  %".228" = extractvalue [1 x i64] %".227", 0
  %".229" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220", i32 0, i32 6
  %".230" = load [1 x i64], [1 x i64]* %".229"
  %".231" = extractvalue [1 x i64] %".230", 0
  %".232" = icmp slt i64 %".216", 0
  %".233" = add i64 %".216", %".228"
  %".234" = select  i1 %".232", i64 %".233", i64 %".216"
  %".235" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220", i32 0, i32 5
  %".236" = getelementptr inbounds [1 x i64], [1 x i64]* %".235", i32 0, i32 0
  %".237" = load i64, i64* %".236", !range !2
  %".238" = insertvalue [1 x i64] undef, i64 %".237", 0
  %".239" = extractvalue [1 x i64] %".238", 0
  %".240" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220", i32 0, i32 6
  %".241" = load [1 x i64], [1 x i64]* %".240"
  %".242" = extractvalue [1 x i64] %".241", 0
  %".243" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".220", i32 0, i32 4
  %".244" = load float*, float** %".243"
  %".245" = mul i64 %".234", 1
  %".246" = add i64 0, %".245"
  %".247" = getelementptr float, float* %".244", i64 %".246"
  %".248" = load float, float* %".247"
  %".249" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".249", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250"
  %".254" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250", i32 0, i32 5
  %".255" = getelementptr inbounds [1 x i64], [1 x i64]* %".254", i32 0, i32 0
  %".256" = load i64, i64* %".255", !range !2
  %".257" = insertvalue [1 x i64] undef, i64 %".256", 0
  %".258" = extractvalue [1 x i64] %".257", 0
  %".259" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250", i32 0, i32 6
  %".260" = load [1 x i64], [1 x i64]* %".259"
  %".261" = extractvalue [1 x i64] %".260", 0
  %".262" = icmp slt i64 %".216", 0
  %".263" = add i64 %".216", %".258"
  %".264" = select  i1 %".262", i64 %".263", i64 %".216"
  %".265" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250", i32 0, i32 5
  %".266" = getelementptr inbounds [1 x i64], [1 x i64]* %".265", i32 0, i32 0
  %".267" = load i64, i64* %".266", !range !2
  %".268" = insertvalue [1 x i64] undef, i64 %".267", 0
  %".269" = extractvalue [1 x i64] %".268", 0
  %".270" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250", i32 0, i32 6
  %".271" = load [1 x i64], [1 x i64]* %".270"
  %".272" = extractvalue [1 x i64] %".271", 0
  %".273" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".250", i32 0, i32 4
  %".274" = load float*, float** %".273"
  %".275" = mul i64 %".264", 1
  %".276" = add i64 0, %".275"
  %".277" = getelementptr float, float* %".274", i64 %".276"
  %".278" = load float, float* %".277"
  %".279" = fmul float %".248", %".278"
  %".280" = load float, float* %"total.2"
  %".281" = fadd float %".280", %".279"
  %".282" = load float, float* %"total.2"
  store float %".281", float* %"total.2"
  br label %"B268"
B314:
  %".285" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"y"
  %".287" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"x"
  %".289" = load i64, i64* %"$phi270.1"
  store i64 0, i64* %"$phi270.1"
  %".291" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi268.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi268.0"
  %".293" = load i1, i1* %"$268for_iter.3"
  store i1 0, i1* %"$268for_iter.3"
  %".295" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".296" = load float, float* %"total.2"
  %".297" = load i32, i32* %"t"
  %".298" = sext i32 %".297" to i64
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".295", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299"
  %".303" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299", i32 0, i32 5
  %".304" = getelementptr inbounds [1 x i64], [1 x i64]* %".303", i32 0, i32 0
  %".305" = load i64, i64* %".304", !range !2
  %".306" = insertvalue [1 x i64] undef, i64 %".305", 0
  %".307" = extractvalue [1 x i64] %".306", 0
  %".308" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299", i32 0, i32 6
  %".309" = load [1 x i64], [1 x i64]* %".308"
  %".310" = extractvalue [1 x i64] %".309", 0
  %".311" = icmp slt i64 %".298", 0
  %".312" = add i64 %".298", %".307"
  %".313" = select  i1 %".311", i64 %".312", i64 %".298"
  %".314" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299", i32 0, i32 5
  %".315" = getelementptr inbounds [1 x i64], [1 x i64]* %".314", i32 0, i32 0
  %".316" = load i64, i64* %".315", !range !2
  %".317" = insertvalue [1 x i64] undef, i64 %".316", 0
  %".318" = extractvalue [1 x i64] %".317", 0
  %".319" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299", i32 0, i32 6
  %".320" = load [1 x i64], [1 x i64]* %".319"
  %".321" = extractvalue [1 x i64] %".320", 0
  %".322" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".299", i32 0, i32 4
  %".323" = load float*, float** %".322"
  %".324" = mul i64 %".313", 1
  %".325" = add i64 0, %".324"
  %".326" = getelementptr float, float* %".323", i64 %".325"
  store float %".296", float* %".326"
  %".328" = load float, float* %"total.2"
  store float 0.0, float* %"total.2"
  call void @"llvm.nvvm.barrier0"()
  %".331" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".332" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()
  %".333" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.z"()
  %".334" = insertvalue {i32, i32, i32} undef, i32 %".331", 0
  %".335" = insertvalue {i32, i32, i32} %".334", i32 %".332", 1
  %".336" = insertvalue {i32, i32, i32} %".335", i32 %".333", 2
  %".337" = extractvalue {i32, i32, i32} %".336", 0
  %".338" = sext i32 %".337" to i64
  %".341" = icmp eq i64 2, 0
  br i1 %".341", label %"B314.if", label %"B314.else", !prof !1
B414:
  %".389" = load i1, i1* %"$534pred"
  store i1 0, i1* %"$534pred"
  %".391" = load i1, i1* %"$412pred"
  store i1 0, i1* %"$412pred"
  %".393" = load i32, i32* %"t"
  %".394" = load i64, i64* %"half.2"
  %".395" = sext i32 %".393" to i64
  %".396" = icmp slt i64 %".395", %".394"
  %".398" = load i1, i1* %"$424pred"
  store i1 %".396", i1* %"$424pred"
  %".400" = load i1, i1* %"$424pred"
  br i1 %".400", label %"B426", label %"B476"
B426:
  %".402" = load i1, i1* %"$424pred"
  store i1 0, i1* %"$424pred"
  %".404" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".405" = load i32, i32* %"t"
  %".406" = sext i32 %".405" to i64
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".404", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407"
  %".411" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407", i32 0, i32 5
  %".412" = getelementptr inbounds [1 x i64], [1 x i64]* %".411", i32 0, i32 0
  %".413" = load i64, i64* %".412", !range !2
  %".414" = insertvalue [1 x i64] undef, i64 %".413", 0
  %".415" = extractvalue [1 x i64] %".414", 0
  %".416" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407", i32 0, i32 6
  %".417" = load [1 x i64], [1 x i64]* %".416"
  %".418" = extractvalue [1 x i64] %".417", 0
  %".419" = icmp slt i64 %".406", 0
  %".420" = add i64 %".406", %".415"
  %".421" = select  i1 %".419", i64 %".420", i64 %".406"
  %".422" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407", i32 0, i32 5
  %".423" = getelementptr inbounds [1 x i64], [1 x i64]* %".422", i32 0, i32 0
  %".424" = load i64, i64* %".423", !range !2
  %".425" = insertvalue [1 x i64] undef, i64 %".424", 0
  %".426" = extractvalue [1 x i64] %".425", 0
  %".427" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407", i32 0, i32 6
  %".428" = load [1 x i64], [1 x i64]* %".427"
  %".429" = extractvalue [1 x i64] %".428", 0
  %".430" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".407", i32 0, i32 4
  %".431" = load float*, float** %".430"
  %".432" = mul i64 %".421", 1
  %".433" = add i64 0, %".432"
  %".434" = getelementptr float, float* %".431", i64 %".433"
  %".435" = load float, float* %".434"
  %".436" = load i32, i32* %"t"
  %".437" = load i64, i64* %"half.2"
  %".438" = sext i32 %".436" to i64
  %".439" = add nsw i64 %".438", %".437"
  %".440" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".440", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441"
  %".445" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441", i32 0, i32 5
  %".446" = getelementptr inbounds [1 x i64], [1 x i64]* %".445", i32 0, i32 0
  %".447" = load i64, i64* %".446", !range !2
  %".448" = insertvalue [1 x i64] undef, i64 %".447", 0
  %".449" = extractvalue [1 x i64] %".448", 0
  %".450" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441", i32 0, i32 6
  %".451" = load [1 x i64], [1 x i64]* %".450"
  %".452" = extractvalue [1 x i64] %".451", 0
  %".453" = icmp slt i64 %".439", 0
  %".454" = add i64 %".439", %".449"
  %".455" = select  i1 %".453", i64 %".454", i64 %".439"
  %".456" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441", i32 0, i32 5
  %".457" = getelementptr inbounds [1 x i64], [1 x i64]* %".456", i32 0, i32 0
  %".458" = load i64, i64* %".457", !range !2
  %".459" = insertvalue [1 x i64] undef, i64 %".458", 0
  %".460" = extractvalue [1 x i64] %".459", 0
  %".461" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441", i32 0, i32 6
  %".462" = load [1 x i64], [1 x i64]* %".461"
  %".463" = extractvalue [1 x i64] %".462", 0
  %".464" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".441", i32 0, i32 4
  %".465" = load float*, float** %".464"
  %".466" = mul i64 %".455", 1
  %".467" = add i64 0, %".466"
  %".468" = getelementptr float, float* %".465", i64 %".467"
  %".469" = load float, float* %".468"
  %".470" = fadd float %".435", %".469"
  %".471" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".472" = load i32, i32* %"t"
  %".473" = sext i32 %".472" to i64
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".471", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474"
  %".478" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474", i32 0, i32 5
  %".479" = getelementptr inbounds [1 x i64], [1 x i64]* %".478", i32 0, i32 0
  %".480" = load i64, i64* %".479", !range !2
  %".481" = insertvalue [1 x i64] undef, i64 %".480", 0
  %".482" = extractvalue [1 x i64] %".481", 0
  %".483" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474", i32 0, i32 6
  %".484" = load [1 x i64], [1 x i64]* %".483"
  %".485" = extractvalue [1 x i64] %".484", 0
  %".486" = icmp slt i64 %".473", 0
  %".487" = add i64 %".473", %".482"
  %".488" = select  i1 %".486", i64 %".487", i64 %".473"
  %".489" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474", i32 0, i32 5
  %".490" = getelementptr inbounds [1 x i64], [1 x i64]* %".489", i32 0, i32 0
  %".491" = load i64, i64* %".490", !range !2
  %".492" = insertvalue [1 x i64] undef, i64 %".491", 0
  %".493" = extractvalue [1 x i64] %".492", 0
  %".494" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474", i32 0, i32 6
  %".495" = load [1 x i64], [1 x i64]* %".494"
  %".496" = extractvalue [1 x i64] %".495", 0
  %".497" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".474", i32 0, i32 4
  %".498" = load float*, float** %".497"
  %".499" = mul i64 %".488", 1
  %".500" = add i64 0, %".499"
  %".501" = getelementptr float, float* %".498", i64 %".500"
  store float %".470", float* %".501"
  br label %"B476"
B476:
  %".504" = load i1, i1* %"$424pred"
  store i1 0, i1* %"$424pred"
  call void @"llvm.nvvm.barrier0"()
  %".507" = load i64, i64* %"half.2"
  %".510" = icmp eq i64 2, 0
  br i1 %".510", label %"B476.if", label %"B476.else", !prof !1
B536:
  %".555" = load i64, i64* %"half.2"
  store i64 0, i64* %"half.2"
  %".557" = load i1, i1* %"$534pred"
  store i1 0, i1* %"$534pred"
  %".559" = load i1, i1* %"$412pred"
  store i1 0, i1* %"$412pred"
  %".561" = load i32, i32* %"t"
  %".562" = sext i32 %".561" to i64
  %".563" = icmp eq i64 %".562", 0
  %".564" = load i32, i32* %"t"
  store i32 0, i32* %"t"
  %".567" = load i1, i1* %"$546pred"
  store i1 %".563", i1* %"$546pred"
  %".569" = load i1, i1* %"$546pred"
  br i1 %".569", label %"B548", label %"B630"
B548:
  %".571" = load i1, i1* %"$546pred"
  store i1 0, i1* %"$546pred"
  %".573" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".573", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574"
  %".578" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574", i32 0, i32 5
  %".579" = getelementptr inbounds [1 x i64], [1 x i64]* %".578", i32 0, i32 0
  %".580" = load i64, i64* %".579", !range !2
  %".581" = insertvalue [1 x i64] undef, i64 %".580", 0
  %".582" = extractvalue [1 x i64] %".581", 0
  %".583" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574", i32 0, i32 6
  %".584" = load [1 x i64], [1 x i64]* %".583"
  %".585" = extractvalue [1 x i64] %".584", 0
  %".586" = icmp slt i64 0, 0
  %".587" = add i64 0, %".582"
  %".588" = select  i1 %".586", i64 %".587", i64 0
  %".589" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574", i32 0, i32 5
  %".590" = getelementptr inbounds [1 x i64], [1 x i64]* %".589", i32 0, i32 0
  %".591" = load i64, i64* %".590", !range !2
  %".592" = insertvalue [1 x i64] undef, i64 %".591", 0
  %".593" = extractvalue [1 x i64] %".592", 0
  %".594" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574", i32 0, i32 6
  %".595" = load [1 x i64], [1 x i64]* %".594"
  %".596" = extractvalue [1 x i64] %".595", 0
  %".597" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".574", i32 0, i32 4
  %".598" = load float*, float** %".597"
  %".599" = mul i64 %".588", 1
  %".600" = add i64 0, %".599"
  %".601" = getelementptr float, float* %".598", i64 %".600"
  %".602" = load float, float* %".601"
  %".603" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".605" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".605", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606"
  %".610" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606", i32 0, i32 5
  %".611" = getelementptr inbounds [1 x i64], [1 x i64]* %".610", i32 0, i32 0
  %".612" = load i64, i64* %".611", !range !2
  %".613" = insertvalue [1 x i64] undef, i64 %".612", 0
  %".614" = extractvalue [1 x i64] %".613", 0
  %".615" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606", i32 0, i32 6
  %".616" = load [1 x i64], [1 x i64]* %".615"
  %".617" = extractvalue [1 x i64] %".616", 0
  %".618" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".606", i32 0, i32 4
  %".619" = load float*, float** %".618"
  %".620" = icmp slt i64 0, 0
  %".621" = add i64 %".614", 0
  %".622" = select  i1 %".620", i64 %".621", i64 0
  %".623" = mul i64 %".622", 1
  %".624" = add i64 0, %".623"
  %".625" = getelementptr float, float* %".619", i64 %".624"
  %".626" = call float @"llvm.nvvm.atomic.load.add.f32.p0f32"(float* %".625", float %".602")
  %".627" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  ret void
B630:
  %".631" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"result"
  %".633" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"partial"
  %".635" = load i1, i1* %"$546pred"
  store i1 0, i1* %"$546pred"
  ret void
B0.if:
  ret void
B0.endif:
  br i1 %".139", label %"B0.endif.if", label %"B0.endif.else"
B0.endif.if:
  %".144" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 3
  %".145" = load i64*, i64** %".144"
  store i64 0, i64* %".145"
  br label %"B0.endif.endif"
B0.endif.else:
  %".148" = srem i64 %".136", %".122"
  %".149" = sub i64 0, %".148"
  %".150" = select  i1 %".137", i64 %".148", i64 %".149"
  %".151" = icmp sgt i64 %".150", 0
  %".152" = sdiv i64 %".136", %".122"
  %".153" = select  i1 %".151", i64 1, i64 0
  %".154" = add i64 %".152", %".153"
  %".155" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114", i32 0, i32 3
  %".156" = load i64*, i64** %".155"
  store i64 %".154", i64* %".156"
  br label %"B0.endif.endif"
B0.endif.endif:
  %".159" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".114"
  %".161" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi268.0"
  store {i64*, i64, i64, i64*} %".159", {i64*, i64, i64, i64*}* %"$phi268.0"
  br label %"B268"
B268.if:
  %".179" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".168", i32 0, i32 0
  %".180" = load i64*, i64** %".179"
  %".181" = load i64, i64* %".180"
  %".182" = getelementptr inbounds {i64, i1}, {i64, i1}* %".165", i32 0, i32 0
  store i64 %".181", i64* %".182"
  %".184" = sub nsw i64 %".174", 1
  store i64 %".184", i64* %".173"
  %".186" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".168", i32 0, i32 2
  %".187" = load i64, i64* %".186"
  %".188" = add i64 %".181", %".187"
  %".189" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".168", i32 0, i32 0
  %".190" = load i64*, i64** %".189"
  store i64 %".188", i64* %".190"
  br label %"B268.endif"
B268.endif:
  %".193" = load {i64, i1}, {i64, i1}* %".165"
  store {i64, i1} zeroinitializer, {i64, i1}* %".194"
  store {i64, i1} %".193", {i64, i1}* %".194"
  %".198" = getelementptr inbounds {i64, i1}, {i64, i1}* %".194", i32 0, i32 0
  %".199" = load i64, i64* %".198"
  store {i64, i1} zeroinitializer, {i64, i1}* %".200"
  store {i64, i1} %".193", {i64, i1}* %".200"
  %".204" = getelementptr inbounds {i64, i1}, {i64, i1}* %".200", i32 0, i32 1
  %".205" = load i1, i1* %".204"
  %".207" = load i1, i1* %"$268for_iter.3"
  store i1 %".205", i1* %"$268for_iter.3"
  %".210" = load i64, i64* %"$phi270.1"
  store i64 %".199", i64* %"$phi270.1"
  %".212" = load i1, i1* %"$268for_iter.3"
  br i1 %".212", label %"B270", label %"B314"
B314.if:
  store i64 2, i64* %"quot"
  store i64 2, i64* %"rem"
  br label %"B314.endif"
B314.else:
  store i64 0, i64* %".346"
  store i64 0, i64* %".349"
  %".352" = icmp eq i64 %".338", -9223372036854775808
  %".353" = icmp eq i64 2, -1
  %".354" = and i1 %".352", %".353"
  %".355" = xor i1 %".354", -1
  br i1 %".355", label %"B314.else.if", label %"B314.else.endif", !prof !3
B314.endif:
  %".378" = load i64, i64* %"quot"
  %".380" = load i64, i64* %"half.2"
  store i64 %".378", i64* %"half.2"
  %".382" = icmp sgt i64 %".378", 0
  %".384" = load i1, i1* %"$412pred"
  store i1 %".382", i1* %"$412pred"
  %".386" = load i1, i1* %"$412pred"
  br i1 %".386", label %"B414", label %"B536"
B314.else.if:
  %".357" = sdiv i64 %".338", 2
  %".358" = srem i64 %".338", 2
  %".359" = xor i64 2, %".358"
  %".360" = icmp slt i64 %".359", 0
  %".361" = icmp ne i64 %".358", 0
  %".362" = and i1 %".361", %".360"
  br i1 %".362", label %"B314.else.if.if", label %"B314.else.if.else"
B314.else.endif:
  %".373" = load i64, i64* %".346"
  %".374" = load i64, i64* %".349"
  store i64 %".373", i64* %"quot"
  store i64 %".374", i64* %"rem"
  br label %"B314.endif"
B314.else.if.if:
  %".367" = sub i64 %".357", 1
  store i64 %".367", i64* %".346"
  %".369" = add i64 %".358", 2
  store i64 %".369", i64* %".349"
  br label %"B314.else.if.endif"
B314.else.if.else:
  store i64 %".357", i64* %".346"
  store i64 %".358", i64* %".349"
  br label %"B314.else.if.endif"
B314.else.if.endif:
  br label %"B314.else.endif"
B476.if:
  store i64 2, i64* %"quot.1"
  store i64 2, i64* %"rem.1"
  br label %"B476.endif"
B476.else:
  store i64 0, i64* %".515"
  store i64 0, i64* %".518"
  %".521" = icmp eq i64 %".507", -9223372036854775808
  %".522" = icmp eq i64 2, -1
  %".523" = and i1 %".521", %".522"
  %".524" = xor i1 %".523", -1
  br i1 %".524", label %"B476.else.if", label %"B476.else.endif", !prof !3
B476.endif:
  %".547" = load i64, i64* %"quot.1"
  %".548" = load i64, i64* %"half.2"
  store i64 %".547", i64* %"half.2"
  %".550" = icmp sgt i64 %".547", 0
  %".551" = load i1, i1* %"$534pred"
  store i1 %".550", i1* %"$534pred"
  %".553" = load i1, i1* %"$534pred"
  br i1 %".553", label %"B414", label %"B536"
B476.else.if:
  %".526" = sdiv i64 %".507", 2
  %".527" = srem i64 %".507", 2
  %".528" = xor i64 2, %".527"
  %".529" = icmp slt i64 %".528", 0
  %".530" = icmp ne i64 %".527", 0
  %".531" = and i1 %".530", %".529"
  br i1 %".531", label %"B476.else.if.if", label %"B476.else.if.else"
B476.else.endif:
  %".542" = load i64, i64* %".515"
  %".543" = load i64, i64* %".518"
  store i64 %".542", i64* %"quot.1"
  store i64 %".543", i64* %"rem.1"
  br label %"B476.endif"
B476.else.if.if:
  %".536" = sub i64 %".526", 1
  store i64 %".536", i64* %".515"
  %".538" = add i64 %".527", 2
  store i64 %".538", i64* %".518"
  br label %"B476.else.if.endif"
B476.else.if.else:
  store i64 %".526", i64* %".515"
  store i64 %".527", i64* %".518"
  br label %"B476.else.if.endif"
B476.else.if.endif:
  br label %"B476.else.endif"
}

@"_cudapy_smem_3" = addrspace(3) global [128 x float] undef, align 4
declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.z"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.nctaid.x"()

declare void @"llvm.nvvm.barrier0"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.z"()

declare float @"llvm.nvvm.atomic.load.add.f32.p0f32"(float* %".1", float %".2")

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels3dotB2v6B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !4 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ !"branch_weights", i32 1, i32 99 }
!2 = !{ i64 0, i64 9223372036854775807 }
!3 = !{ !"branch_weights", i32 99, i32 1 }
!4 = !{ void (i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels3dotB2v6B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE", !"kernel", i32 1 }