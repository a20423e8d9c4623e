; ModuleID = "kernel_density$16"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels14kernel_densityB3v16B118cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMQ6ntbdO9Xq4Ok1GuB2tATgy0oYUKEIekOSQA1LcEkkPxmCzEYZKe6lQJEXh0oB_2bQY12oCAA_3d_3dE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels14kernel_densityB3v16B118cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMQ6ntbdO9Xq4Ok1GuB2tATgy0oYUKEIekOSQA1LcEkkPxmCzEYZKe6lQJEXh0oB_2bQY12oCAA_3d_3dE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi1E1C7mutable7alignedE"(i8* %"samples.0", i8* %"samples.1", i64 %"samples.2", i64 %"samples.3", float* %"samples.4", i64 %"samples.5.0", i64 %"samples.6.0", i8* %"points.0", i8* %"points.1", i64 %"points.2", i64 %"points.3", float* %"points.4", i64 %"points.5.0", i64 %"points.6.0", float %"width", i8* %"density.0", i8* %"density.1", i64 %"density.2", i64 %"density.3", float* %"density.4", i64 %"density.5.0", i64 %"density.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"samples.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo", i8* %"samples.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent", i64 %"samples.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems", i64 %"samples.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize", float* %"samples.4", 4
  %".25" = insertvalue [1 x i64] undef, i64 %"samples.5.0", 0
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data", [1 x i64] %".25", 5
  %".26" = insertvalue [1 x i64] undef, i64 %"samples.6.0", 0
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape", [1 x i64] %".26", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"points.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"points.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"points.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"points.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", float* %"points.4", 4
  %".27" = insertvalue [1 x i64] undef, i64 %"points.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".27", 5
  %".28" = insertvalue [1 x i64] undef, i64 %"points.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".28", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"density.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.2", i8* %"density.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.2", i64 %"density.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.2", i64 %"density.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.2", float* %"density.4", 4
  %".29" = insertvalue [1 x i64] undef, i64 %"density.5.0", 0
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.2", [1 x i64] %".29", 5
  %".30" = insertvalue [1 x i64] undef, i64 %"density.6.0", 0
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.2", [1 x i64] %".30", 6
  %"samples" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  %"points" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  %"width.1" = alloca float
  store float 0.0, float* %"width.1"
  %"density" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %".52" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".52"
  %"$64pred" = alloca i1
  store i1 0, i1* %"$64pred"
  %"total.2" = alloca float
  store float 0.0, float* %"total.2"
  %".72" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".72"
  %".78" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".78"
  %".88" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".88"
  %".92" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".92"
  %".101" = alloca i64
  store i64 0, i64* %".101"
  %".104" = alloca i64
  store i64 0, i64* %".104"
  %"$phi136.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi136.0"
  %".143" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".143"
  %".146" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".146"
  %".172" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".172"
  %".178" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".178"
  %"$136for_iter.3" = alloca i1
  store i1 0, i1* %"$136for_iter.3"
  %"$phi138.1" = alloca i64
  store i64 0, i64* %"$phi138.1"
  %".199" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199"
  %".229" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  %".279" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".279"
  %".303" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  store float %"width", float* %"width.1"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  %".39" = trunc i64 1 to i32
  %".40" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".41" = sext i32 %".40" to i64
  %".42" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".43" = sext i32 %".42" to i64
  %".44" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".45" = sext i32 %".44" to i64
  %".46" = mul i64 %".43", %".45"
  %".47" = add i64 %".46", %".41"
  %".49" = load i64, i64* %"i"
  store i64 %".47", i64* %"i"
  %".51" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".52"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".51", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".52"
  %".56" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".52", i32 0, i32 2
  %".57" = load i64, i64* %".56"
  %".58" = load i64, i64* %"i"
  %".59" = icmp slt i64 %".58", %".57"
  %".61" = load i1, i1* %"$64pred"
  store i1 %".59", i1* %"$64pred"
  %".63" = load i1, i1* %"$64pred"
  br i1 %".63", label %"B66", label %"B422"
B66:
  %".65" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  %".67" = sitofp i64 0 to float
  %".69" = load float, float* %"total.2"
  store float %".67", float* %"total.2"
  %".71" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".72"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".71", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".72"
  %".76" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".72", i32 0, i32 2
  %".77" = load i64, i64* %".76"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".78"
  %".81" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 0
  store i64 0, i64* %".81"
  %".83" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 1
  store i64 %".77", i64* %".83"
  %".85" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 2
  store i64 1, i64* %".85"
  %".87" = load {i64, i64, i64}, {i64, i64, i64}* %".78"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".88"
  store {i64, i64, i64} %".87", {i64, i64, i64}* %".88"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".92"
  %".95" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".88", i32 0, i32 0
  %".96" = load i64, i64* %".95"
  %".97" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".88", i32 0, i32 1
  %".98" = load i64, i64* %".97"
  %".99" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".88", i32 0, i32 2
  %".100" = load i64, i64* %".99"
  store i64 %".96", i64* %".101"
  %".106" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 0
  store i64* %".101", i64** %".106"
  %".108" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 1
  store i64 %".98", i64* %".108"
  %".110" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 2
  store i64 %".100", i64* %".110"
  %".112" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 3
  store i64* %".104", i64** %".112"
  %".114" = sub i64 %".98", %".96"
  %".115" = icmp sgt i64 %".114", 0
  %".116" = icmp sgt i64 %".100", 0
  %".117" = xor i1 %".115", %".116"
  %".118" = icmp eq i64 %".100", 0
  br i1 %".118", label %"B66.if", label %"B66.endif", !prof !1
B136:
  %".142" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi136.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".143"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".146"
  store {i64*, i64, i64, i64*} %".142", {i64*, i64, i64, i64*}* %".146"
  %".150" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".146", i32 0, i32 3
  %".151" = load i64*, i64** %".150"
  %".152" = load i64, i64* %".151"
  %".153" = icmp sgt i64 %".152", 0
  %".154" = getelementptr inbounds {i64, i1}, {i64, i1}* %".143", i32 0, i32 1
  store i1 %".153", i1* %".154"
  br i1 %".153", label %"B136.if", label %"B136.endif"
B138:
  %".192" = load i1, i1* %"$136for_iter.3"
  store i1 0, i1* %"$136for_iter.3"
  %".194" = load i64, i64* %"$phi138.1"
  %".195" = load i64, i64* %"$phi138.1"
  store i64 0, i64* %"$phi138.1"
  %".197" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  %".198" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".197", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199"
  %".203" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 5
  %".204" = getelementptr inbounds [1 x i64], [1 x i64]* %".203", i32 0, i32 0
  %".205" = load i64, i64* %".204", !range !2
  %".206" = insertvalue [1 x i64] undef, i64 %".205", 0
  %".207" = extractvalue [1 x i64] %".206", 0
  %".208" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 6
  %".209" = load [1 x i64], [1 x i64]* %".208"
  %".210" = extractvalue [1 x i64] %".209", 0
  %".211" = icmp slt i64 %".198", 0
  %".212" = add i64 %".198", %".207"
  %".213" = select  i1 %".211", i64 %".212", i64 %".198"
  %".214" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 5
  %".215" = getelementptr inbounds [1 x i64], [1 x i64]* %".214", i32 0, i32 0
  %".216" = load i64, i64* %".215", !range !2
  %".217" = insertvalue [1 x i64] undef, i64 %".216", 0
  %".218" = extractvalue [1 x i64] %".217", 0
  %".219" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 6
  %".220" = load [1 x i64], [1 x i64]* %".219"
  %".221" = extractvalue [1 x i64] %".220", 0
  %".222" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 4
  %".223" = load float*, float** %".222"
  %".224" = mul i64 %".213", 1
  %".225" = add i64 0, %".224"
  %".226" = getelementptr float, float* %".223", i64 %".225"
  %".227" = load float, float* %".226"
  %".228" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".228", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  %".233" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 5
  %".234" = getelementptr inbounds [1 x i64], [1 x i64]* %".233", i32 0, i32 0
  %".235" = load i64, i64* %".234", !range !2
  %".236" = insertvalue [1 x i64] undef, i64 %".235", 0
  %".237" = extractvalue [1 x i64] %".236", 0
  %".238" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 6
  %".239" = load [1 x i64], [1 x i64]* %".238"
  %".240" = extractvalue [1 x i64] %".239", 0
  %".241" = icmp slt i64 %".194", 0
  %".242" = add i64 %".194", %".237"
  %".243" = select  i1 %".241", i64 %".242", i64 %".194"
  %".244" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 5
  %".245" = getelementptr inbounds [1 x i64], [1 x i64]* %".244", i32 0, i32 0
  %".246" = load i64, i64* %".245", !range !2
  %".247" = insertvalue [1 x i64] undef, i64 %".246", 0
  %".248" = extractvalue [1 x i64] %".247", 0
  %".249" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 6
  %".250" = load [1 x i64], [1 x i64]* %".249"
  %".251" = extractvalue [1 x i64] %".250", 0
  %".252" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 4
  %".253" = load float*, float** %".252"
  %".254" = mul i64 %".243", 1
  %".255" = add i64 0, %".254"
  %".256" = getelementptr float, float* %".253", i64 %".255"
  %".257" = load float, float* %".256"
  %".258" = fsub float %".227", %".257"
  %".259" = load float, float* %"width.1"
  %".260" = call float @"__nv_fast_fdividef"(float %".258", float %".259")
  %".261" = fptrunc double 0xbfe0000000000000 to float
  %".262" = fmul float %".261", %".260"
  %".263" = fmul float %".262", %".260"
  %".264" = call float @"__nv_fast_expf"(float %".263")
  %".265" = load float, float* %"total.2"
  %".266" = fadd float %".265", %".264"
  %".267" = load float, float* %"total.2"
  store float %".266", float* %"total.2"
  br label %"B136"
B266:
  %".270" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  %".272" = load i64, i64* %"$phi138.1"
  store i64 0, i64* %"$phi138.1"
  %".274" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi136.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi136.0"
  %".276" = load i1, i1* %"$136for_iter.3"
  store i1 0, i1* %"$136for_iter.3"
  %".278" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".279"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".278", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".279"
  %".283" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".279", i32 0, i32 2
  %".284" = load i64, i64* %".283"
  %".285" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  %".287" = sitofp i64 %".284" to float
  %".288" = load float, float* %"width.1"
  %".289" = fmul float %".287", %".288"
  %".290" = load float, float* %"width.1"
  store float 0.0, float* %"width.1"
  %".292" = sitofp i64 2 to double
  %".293" = fmul double %".292", 0x400921fb54442d18
  %".294" = call double @"__nv_sqrt"(double %".293")
  %".295" = fptrunc double %".294" to float
  %".296" = fmul float %".289", %".295"
  %".297" = load float, float* %"total.2"
  %".298" = call float @"__nv_fast_fdividef"(float %".297", float %".296")
  %".299" = load float, float* %"total.2"
  store float 0.0, float* %"total.2"
  %".301" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  %".302" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".301", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303"
  %".307" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303", i32 0, i32 5
  %".308" = getelementptr inbounds [1 x i64], [1 x i64]* %".307", i32 0, i32 0
  %".309" = load i64, i64* %".308", !range !2
  %".310" = insertvalue [1 x i64] undef, i64 %".309", 0
  %".311" = extractvalue [1 x i64] %".310", 0
  %".312" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303", i32 0, i32 6
  %".313" = load [1 x i64], [1 x i64]* %".312"
  %".314" = extractvalue [1 x i64] %".313", 0
  %".315" = icmp slt i64 %".302", 0
  %".316" = add i64 %".302", %".311"
  %".317" = select  i1 %".315", i64 %".316", i64 %".302"
  %".318" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303", i32 0, i32 5
  %".319" = getelementptr inbounds [1 x i64], [1 x i64]* %".318", i32 0, i32 0
  %".320" = load i64, i64* %".319", !range !2
  %".321" = insertvalue [1 x i64] undef, i64 %".320", 0
  %".322" = extractvalue [1 x i64] %".321", 0
  %".323" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303", i32 0, i32 6
  %".324" = load [1 x i64], [1 x i64]* %".323"
  %".325" = extractvalue [1 x i64] %".324", 0
  %".326" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".303", i32 0, i32 4
  %".327" = load float*, float** %".326"
  %".328" = mul i64 %".317", 1
  %".329" = add i64 0, %".328"
  %".330" = getelementptr float, float* %".327", i64 %".329"
  store float %".298", float* %".330"
  %".332" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".334" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  ret void
B422:
  %".338" = load float, float* %"width.1"
  store float 0.0, float* %"width.1"
  %".340" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"samples"
  %".342" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"points"
  %".344" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".346" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"density"
  %".348" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  ret void
B66.if:
  ret void
B66.endif:
  br i1 %".117", label %"B66.endif.if", label %"B66.endif.else"
B66.endif.if:
  %".122" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 3
  %".123" = load i64*, i64** %".122"
  store i64 0, i64* %".123"
  br label %"B66.endif.endif"
B66.endif.else:
  %".126" = srem i64 %".114", %".100"
  %".127" = sub i64 0, %".126"
  %".128" = select  i1 %".115", i64 %".126", i64 %".127"
  %".129" = icmp sgt i64 %".128", 0
  %".130" = sdiv i64 %".114", %".100"
  %".131" = select  i1 %".129", i64 1, i64 0
  %".132" = add i64 %".130", %".131"
  %".133" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92", i32 0, i32 3
  %".134" = load i64*, i64** %".133"
  store i64 %".132", i64* %".134"
  br label %"B66.endif.endif"
B66.endif.endif:
  %".137" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".92"
  %".139" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi136.0"
  store {i64*, i64, i64, i64*} %".137", {i64*, i64, i64, i64*}* %"$phi136.0"
  br label %"B136"
B136.if:
  %".157" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".146", i32 0, i32 0
  %".158" = load i64*, i64** %".157"
  %".159" = load i64, i64* %".158"
  %".160" = getelementptr inbounds {i64, i1}, {i64, i1}* %".143", i32 0, i32 0
  store i64 %".159", i64* %".160"
  %".162" = sub nsw i64 %".152", 1
  store i64 %".162", i64* %".151"
  %".164" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".146", i32 0, i32 2
  %".165" = load i64, i64* %".164"
  %".166" = add i64 %".159", %".165"
  %".167" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".146", i32 0, i32 0
  %".168" = load i64*, i64** %".167"
  store i64 %".166", i64* %".168"
  br label %"B136.endif"
B136.endif:
  %".171" = load {i64, i1}, {i64, i1}* %".143"
  store {i64, i1} zeroinitializer, {i64, i1}* %".172"
  store {i64, i1} %".171", {i64, i1}* %".172"
  %".176" = getelementptr inbounds {i64, i1}, {i64, i1}* %".172", i32 0, i32 0
  %".177" = load i64, i64* %".176"
  store {i64, i1} zeroinitializer, {i64, i1}* %".178"
  store {i64, i1} %".171", {i64, i1}* %".178"
  %".182" = getelementptr inbounds {i64, i1}, {i64, i1}* %".178", i32 0, i32 1
  %".183" = load i1, i1* %".182"
  %".185" = load i1, i1* %"$136for_iter.3"
  store i1 %".183", i1* %"$136for_iter.3"
  %".188" = load i64, i64* %"$phi138.1"
  store i64 %".177", i64* %"$phi138.1"
  %".190" = load i1, i1* %"$136for_iter.3"
  br i1 %".190", label %"B138", label %"B266"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare float @"__nv_fast_fdividef"(float %".1", float %".2")

declare float @"__nv_fast_expf"(float %".1")

declare double @"__nv_sqrt"(double %".1")

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, float, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels14kernel_densityB3v16B118cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMQ6ntbdO9Xq4Ok1GuB2tATgy0oYUKEIekOSQA1LcEkkPxmCzEYZKe6lQJEXh0oB_2bQY12oCAA_3d_3dE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ !"branch_weights", i32 1, i32 99 }
!2 = !{ i64 0, i64 9223372036854775807 }
!3 = !{ void (i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, float, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels14kernel_densityB3v16B118cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMQ6ntbdO9Xq4Ok1GuB2tATgy0oYUKEIekOSQA1LcEkkPxmCzEYZKe6lQJEXh0oB_2bQY12oCAA_3d_3dE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi1E1C7mutable7alignedE", !"kernel", i32 1 }