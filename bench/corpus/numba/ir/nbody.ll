; ModuleID = "nbody$11"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels5nbodyB3v11B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi2E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels5nbodyB3v11B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi2E1C7mutable7alignedE"(i8* %"position.0", i8* %"position.1", i64 %"position.2", i64 %"position.3", float* %"position.4", i64 %"position.5.0", i64 %"position.5.1", i64 %"position.6.0", i64 %"position.6.1", i8* %"mass.0", i8* %"mass.1", i64 %"mass.2", i64 %"mass.3", float* %"mass.4", i64 %"mass.5.0", i64 %"mass.6.0", float %"softening", i8* %"acceleration.0", i8* %"acceleration.1", i64 %"acceleration.2", i64 %"acceleration.3", float* %"acceleration.4", i64 %"acceleration.5.0", i64 %"acceleration.5.1", i64 %"acceleration.6.0", i64 %"acceleration.6.1")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"position.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"position.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"position.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"position.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize", float* %"position.4", 4
  %".29" = insertvalue [2 x i64] undef, i64 %"position.5.0", 0
  %".30" = insertvalue [2 x i64] %".29", i64 %"position.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".30", 5
  %".31" = insertvalue [2 x i64] undef, i64 %"position.6.0", 0
  %".32" = insertvalue [2 x i64] %".31", i64 %"position.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".32", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"mass.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"mass.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"mass.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"mass.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", float* %"mass.4", 4
  %".33" = insertvalue [1 x i64] undef, i64 %"mass.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".33", 5
  %".34" = insertvalue [1 x i64] undef, i64 %"mass.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".34", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"acceleration.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo.2", i8* %"acceleration.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent.2", i64 %"acceleration.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems.2", i64 %"acceleration.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize.2", float* %"acceleration.4", 4
  %".35" = insertvalue [2 x i64] undef, i64 %"acceleration.5.0", 0
  %".36" = insertvalue [2 x i64] %".35", i64 %"acceleration.5.1", 1
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data.2", [2 x i64] %".36", 5
  %".37" = insertvalue [2 x i64] undef, i64 %"acceleration.6.0", 0
  %".38" = insertvalue [2 x i64] %".37", i64 %"acceleration.6.1", 1
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape.2", [2 x i64] %".38", 6
  %"position" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %"mass" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  %"softening.1" = alloca float
  store float 0.0, float* %"softening.1"
  %"acceleration" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %".60" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".60"
  %"$76pred" = alloca i1
  store i1 0, i1* %"$76pred"
  %"ax.2" = alloca float
  store float 0.0, float* %"ax.2"
  %"ay.2" = alloca float
  store float 0.0, float* %"ay.2"
  %"az.2" = alloca float
  store float 0.0, float* %"az.2"
  %".106" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".106"
  %".118" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".118"
  %".128" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".128"
  %".132" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".132"
  %".141" = alloca i64
  store i64 0, i64* %".141"
  %".144" = alloca i64
  store i64 0, i64* %".144"
  %"$phi172.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi172.0"
  %".183" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".183"
  %".186" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".186"
  %".212" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".212"
  %".218" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".218"
  %"$172for_iter.3" = alloca i1
  store i1 0, i1* %"$172for_iter.3"
  %"$phi174.1" = alloca i64
  store i64 0, i64* %"$phi174.1"
  %".244" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244"
  %".299" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  %".354" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354"
  %".409" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409"
  %".464" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464"
  %".519" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519"
  %".575" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575"
  %".649" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649"
  %".707" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707"
  %".767" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  store float %"softening", float* %"softening.1"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %".47" = trunc i64 1 to i32
  %".48" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".49" = sext i32 %".48" to i64
  %".50" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".51" = sext i32 %".50" to i64
  %".52" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".53" = sext i32 %".52" to i64
  %".54" = mul i64 %".51", %".53"
  %".55" = add i64 %".54", %".49"
  %".57" = load i64, i64* %"i"
  store i64 %".55", i64* %"i"
  %".59" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".60"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".59", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".60"
  %".64" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".60", i32 0, i32 5
  %".65" = getelementptr inbounds [2 x i64], [2 x i64]* %".64", i32 0, i32 0
  %".66" = load i64, i64* %".65", !range !1
  %".67" = getelementptr inbounds [2 x i64], [2 x i64]* %".64", i32 0, i32 1
  %".68" = load i64, i64* %".67", !range !1
  %".69" = insertvalue [2 x i64] undef, i64 %".66", 0
  %".70" = insertvalue [2 x i64] %".69", i64 %".68", 1
  %".71" = extractvalue [2 x i64] %".70", 0
  %".72" = load i64, i64* %"i"
  %".73" = icmp sge i64 %".72", %".71"
  %".75" = load i1, i1* %"$76pred"
  store i1 %".73", i1* %"$76pred"
  %".77" = load i1, i1* %"$76pred"
  br i1 %".77", label %"B78", label %"B82"
B78:
  %".79" = load float, float* %"softening.1"
  store float 0.0, float* %"softening.1"
  %".81" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".83" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  %".85" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".87" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %".89" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  ret void
B82:
  %".93" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  %".95" = sitofp i64 0 to float
  %".97" = load float, float* %"ax.2"
  store float %".95", float* %"ax.2"
  %".100" = load float, float* %"ay.2"
  store float %".95", float* %"ay.2"
  %".103" = load float, float* %"az.2"
  store float %".95", float* %"az.2"
  %".105" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".106"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".105", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".106"
  %".110" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".106", i32 0, i32 5
  %".111" = getelementptr inbounds [2 x i64], [2 x i64]* %".110", i32 0, i32 0
  %".112" = load i64, i64* %".111", !range !1
  %".113" = getelementptr inbounds [2 x i64], [2 x i64]* %".110", i32 0, i32 1
  %".114" = load i64, i64* %".113", !range !1
  %".115" = insertvalue [2 x i64] undef, i64 %".112", 0
  %".116" = insertvalue [2 x i64] %".115", i64 %".114", 1
  %".117" = extractvalue [2 x i64] %".116", 0
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".118"
  %".121" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".118", i32 0, i32 0
  store i64 0, i64* %".121"
  %".123" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".118", i32 0, i32 1
  store i64 %".117", i64* %".123"
  %".125" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".118", i32 0, i32 2
  store i64 1, i64* %".125"
  %".127" = load {i64, i64, i64}, {i64, i64, i64}* %".118"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".128"
  store {i64, i64, i64} %".127", {i64, i64, i64}* %".128"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".132"
  %".135" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".128", i32 0, i32 0
  %".136" = load i64, i64* %".135"
  %".137" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".128", i32 0, i32 1
  %".138" = load i64, i64* %".137"
  %".139" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".128", i32 0, i32 2
  %".140" = load i64, i64* %".139"
  store i64 %".136", i64* %".141"
  %".146" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 0
  store i64* %".141", i64** %".146"
  %".148" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 1
  store i64 %".138", i64* %".148"
  %".150" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 2
  store i64 %".140", i64* %".150"
  %".152" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 3
  store i64* %".144", i64** %".152"
  %".154" = sub i64 %".138", %".136"
  %".155" = icmp sgt i64 %".154", 0
  %".156" = icmp sgt i64 %".140", 0
  %".157" = xor i1 %".155", %".156"
  %".158" = icmp eq i64 %".140", 0
  br i1 %".158", label %"B82.if", label %"B82.endif", !prof !2
B172:
  %".182" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi172.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".183"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".186"
  store {i64*, i64, i64, i64*} %".182", {i64*, i64, i64, i64*}* %".186"
  %".190" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".186", i32 0, i32 3
  %".191" = load i64*, i64** %".190"
  %".192" = load i64, i64* %".191"
  %".193" = icmp sgt i64 %".192", 0
  %".194" = getelementptr inbounds {i64, i1}, {i64, i1}* %".183", i32 0, i32 1
  store i1 %".193", i1* %".194"
  br i1 %".193", label %"B172.if", label %"B172.endif"
B174:
  %".232" = load i1, i1* %"$172for_iter.3"
  store i1 0, i1* %"$172for_iter.3"
  %".234" = load i64, i64* %"$phi174.1"
  %".235" = load i64, i64* %"$phi174.1"
  store i64 0, i64* %"$phi174.1"
  %".237" = insertvalue {i64, i64} undef, i64 %".234", 0
  %".238" = insertvalue {i64, i64} %".237", i64 0, 1
  %".239" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".240" = extractvalue {i64, i64} %".238", 0
  %".241" = extractvalue {i64, i64} %".238", 1
  %".242" = insertvalue [2 x i64] undef, i64 %".240", 0
  %".243" = insertvalue [2 x i64] %".242", i64 0, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".239", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244"
  %".248" = extractvalue [2 x i64] %".243", 0
  %".249" = extractvalue [2 x i64] %".243", 1
  %".250" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244", i32 0, i32 5
  %".251" = getelementptr inbounds [2 x i64], [2 x i64]* %".250", i32 0, i32 0
  %".252" = load i64, i64* %".251", !range !1
  %".253" = getelementptr inbounds [2 x i64], [2 x i64]* %".250", i32 0, i32 1
  %".254" = load i64, i64* %".253", !range !1
  %".255" = insertvalue [2 x i64] undef, i64 %".252", 0
  %".256" = insertvalue [2 x i64] %".255", i64 %".254", 1
  %".257" = extractvalue [2 x i64] %".256", 0
  %".258" = extractvalue [2 x i64] %".256", 1
  %".259" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244", i32 0, i32 6
  %".260" = load [2 x i64], [2 x i64]* %".259"
  %".261" = extractvalue [2 x i64] %".260", 0
  %".262" = extractvalue [2 x i64] %".260", 1
  %".263" = icmp slt i64 %".248", 0
  %".264" = add i64 %".248", %".257"
  %".265" = select  i1 %".263", i64 %".264", i64 %".248"
  %".266" = icmp slt i64 %".249", 0
  %".267" = add i64 %".249", %".258"
  %".268" = select  i1 %".266", i64 %".267", i64 %".249"
  %".269" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244", i32 0, i32 5
  %".270" = getelementptr inbounds [2 x i64], [2 x i64]* %".269", i32 0, i32 0
  %".271" = load i64, i64* %".270", !range !1
  %".272" = getelementptr inbounds [2 x i64], [2 x i64]* %".269", i32 0, i32 1
  %".273" = load i64, i64* %".272", !range !1
  %".274" = insertvalue [2 x i64] undef, i64 %".271", 0
  %".275" = insertvalue [2 x i64] %".274", i64 %".273", 1
  %".276" = extractvalue [2 x i64] %".275", 0
  %".277" = extractvalue [2 x i64] %".275", 1
  %".278" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244", i32 0, i32 6
  %".279" = load [2 x i64], [2 x i64]* %".278"
  %".280" = extractvalue [2 x i64] %".279", 0
  %".281" = extractvalue [2 x i64] %".279", 1
  %".282" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".244", i32 0, i32 4
  %".283" = load float*, float** %".282"
  %".284" = mul i64 1, %".277"
  %".285" = mul i64 %".265", %".284"
  %".286" = add i64 0, %".285"
  %".287" = mul i64 %".268", 1
  %".288" = add i64 %".286", %".287"
  %".289" = getelementptr float, float* %".283", i64 %".288"
  %".290" = load float, float* %".289"
  %".291" = load i64, i64* %"i"
  %".292" = insertvalue {i64, i64} undef, i64 %".291", 0
  %".293" = insertvalue {i64, i64} %".292", i64 0, 1
  %".294" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".295" = extractvalue {i64, i64} %".293", 0
  %".296" = extractvalue {i64, i64} %".293", 1
  %".297" = insertvalue [2 x i64] undef, i64 %".295", 0
  %".298" = insertvalue [2 x i64] %".297", i64 0, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".294", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  %".303" = extractvalue [2 x i64] %".298", 0
  %".304" = extractvalue [2 x i64] %".298", 1
  %".305" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 5
  %".306" = getelementptr inbounds [2 x i64], [2 x i64]* %".305", i32 0, i32 0
  %".307" = load i64, i64* %".306", !range !1
  %".308" = getelementptr inbounds [2 x i64], [2 x i64]* %".305", i32 0, i32 1
  %".309" = load i64, i64* %".308", !range !1
  %".310" = insertvalue [2 x i64] undef, i64 %".307", 0
  %".311" = insertvalue [2 x i64] %".310", i64 %".309", 1
  %".312" = extractvalue [2 x i64] %".311", 0
  %".313" = extractvalue [2 x i64] %".311", 1
  %".314" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 6
  %".315" = load [2 x i64], [2 x i64]* %".314"
  %".316" = extractvalue [2 x i64] %".315", 0
  %".317" = extractvalue [2 x i64] %".315", 1
  %".318" = icmp slt i64 %".303", 0
  %".319" = add i64 %".303", %".312"
  %".320" = select  i1 %".318", i64 %".319", i64 %".303"
  %".321" = icmp slt i64 %".304", 0
  %".322" = add i64 %".304", %".313"
  %".323" = select  i1 %".321", i64 %".322", i64 %".304"
  %".324" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 5
  %".325" = getelementptr inbounds [2 x i64], [2 x i64]* %".324", i32 0, i32 0
  %".326" = load i64, i64* %".325", !range !1
  %".327" = getelementptr inbounds [2 x i64], [2 x i64]* %".324", i32 0, i32 1
  %".328" = load i64, i64* %".327", !range !1
  %".329" = insertvalue [2 x i64] undef, i64 %".326", 0
  %".330" = insertvalue [2 x i64] %".329", i64 %".328", 1
  %".331" = extractvalue [2 x i64] %".330", 0
  %".332" = extractvalue [2 x i64] %".330", 1
  %".333" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 6
  %".334" = load [2 x i64], [2 x i64]* %".333"
  %".335" = extractvalue [2 x i64] %".334", 0
  %".336" = extractvalue [2 x i64] %".334", 1
  %".337" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 4
  %".338" = load float*, float** %".337"
  %".339" = mul i64 1, %".332"
  %".340" = mul i64 %".320", %".339"
  %".341" = add i64 0, %".340"
  %".342" = mul i64 %".323", 1
  %".343" = add i64 %".341", %".342"
  %".344" = getelementptr float, float* %".338", i64 %".343"
  %".345" = load float, float* %".344"
  %".346" = fsub float %".290", %".345"
  %".347" = insertvalue {i64, i64} undef, i64 %".234", 0
  %".348" = insertvalue {i64, i64} %".347", i64 1, 1
  %".349" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".350" = extractvalue {i64, i64} %".348", 0
  %".351" = extractvalue {i64, i64} %".348", 1
  %".352" = insertvalue [2 x i64] undef, i64 %".350", 0
  %".353" = insertvalue [2 x i64] %".352", i64 1, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".349", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354"
  %".358" = extractvalue [2 x i64] %".353", 0
  %".359" = extractvalue [2 x i64] %".353", 1
  %".360" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354", i32 0, i32 5
  %".361" = getelementptr inbounds [2 x i64], [2 x i64]* %".360", i32 0, i32 0
  %".362" = load i64, i64* %".361", !range !1
  %".363" = getelementptr inbounds [2 x i64], [2 x i64]* %".360", i32 0, i32 1
  %".364" = load i64, i64* %".363", !range !1
  %".365" = insertvalue [2 x i64] undef, i64 %".362", 0
  %".366" = insertvalue [2 x i64] %".365", i64 %".364", 1
  %".367" = extractvalue [2 x i64] %".366", 0
  %".368" = extractvalue [2 x i64] %".366", 1
  %".369" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354", i32 0, i32 6
  %".370" = load [2 x i64], [2 x i64]* %".369"
  %".371" = extractvalue [2 x i64] %".370", 0
  %".372" = extractvalue [2 x i64] %".370", 1
  %".373" = icmp slt i64 %".358", 0
  %".374" = add i64 %".358", %".367"
  %".375" = select  i1 %".373", i64 %".374", i64 %".358"
  %".376" = icmp slt i64 %".359", 0
  %".377" = add i64 %".359", %".368"
  %".378" = select  i1 %".376", i64 %".377", i64 %".359"
  %".379" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354", i32 0, i32 5
  %".380" = getelementptr inbounds [2 x i64], [2 x i64]* %".379", i32 0, i32 0
  %".381" = load i64, i64* %".380", !range !1
  %".382" = getelementptr inbounds [2 x i64], [2 x i64]* %".379", i32 0, i32 1
  %".383" = load i64, i64* %".382", !range !1
  %".384" = insertvalue [2 x i64] undef, i64 %".381", 0
  %".385" = insertvalue [2 x i64] %".384", i64 %".383", 1
  %".386" = extractvalue [2 x i64] %".385", 0
  %".387" = extractvalue [2 x i64] %".385", 1
  %".388" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354", i32 0, i32 6
  %".389" = load [2 x i64], [2 x i64]* %".388"
  %".390" = extractvalue [2 x i64] %".389", 0
  %".391" = extractvalue [2 x i64] %".389", 1
  %".392" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".354", i32 0, i32 4
  %".393" = load float*, float** %".392"
  %".394" = mul i64 1, %".387"
  %".395" = mul i64 %".375", %".394"
  %".396" = add i64 0, %".395"
  %".397" = mul i64 %".378", 1
  %".398" = add i64 %".396", %".397"
  %".399" = getelementptr float, float* %".393", i64 %".398"
  %".400" = load float, float* %".399"
  %".401" = load i64, i64* %"i"
  %".402" = insertvalue {i64, i64} undef, i64 %".401", 0
  %".403" = insertvalue {i64, i64} %".402", i64 1, 1
  %".404" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".405" = extractvalue {i64, i64} %".403", 0
  %".406" = extractvalue {i64, i64} %".403", 1
  %".407" = insertvalue [2 x i64] undef, i64 %".405", 0
  %".408" = insertvalue [2 x i64] %".407", i64 1, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".404", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409"
  %".413" = extractvalue [2 x i64] %".408", 0
  %".414" = extractvalue [2 x i64] %".408", 1
  %".415" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409", i32 0, i32 5
  %".416" = getelementptr inbounds [2 x i64], [2 x i64]* %".415", i32 0, i32 0
  %".417" = load i64, i64* %".416", !range !1
  %".418" = getelementptr inbounds [2 x i64], [2 x i64]* %".415", i32 0, i32 1
  %".419" = load i64, i64* %".418", !range !1
  %".420" = insertvalue [2 x i64] undef, i64 %".417", 0
  %".421" = insertvalue [2 x i64] %".420", i64 %".419", 1
  %".422" = extractvalue [2 x i64] %".421", 0
  %".423" = extractvalue [2 x i64] %".421", 1
  %".424" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409", i32 0, i32 6
  %".425" = load [2 x i64], [2 x i64]* %".424"
  %".426" = extractvalue [2 x i64] %".425", 0
  %".427" = extractvalue [2 x i64] %".425", 1
  %".428" = icmp slt i64 %".413", 0
  %".429" = add i64 %".413", %".422"
  %".430" = select  i1 %".428", i64 %".429", i64 %".413"
  %".431" = icmp slt i64 %".414", 0
  %".432" = add i64 %".414", %".423"
  %".433" = select  i1 %".431", i64 %".432", i64 %".414"
  %".434" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409", i32 0, i32 5
  %".435" = getelementptr inbounds [2 x i64], [2 x i64]* %".434", i32 0, i32 0
  %".436" = load i64, i64* %".435", !range !1
  %".437" = getelementptr inbounds [2 x i64], [2 x i64]* %".434", i32 0, i32 1
  %".438" = load i64, i64* %".437", !range !1
  %".439" = insertvalue [2 x i64] undef, i64 %".436", 0
  %".440" = insertvalue [2 x i64] %".439", i64 %".438", 1
  %".441" = extractvalue [2 x i64] %".440", 0
  %".442" = extractvalue [2 x i64] %".440", 1
  %".443" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409", i32 0, i32 6
  %".444" = load [2 x i64], [2 x i64]* %".443"
  %".445" = extractvalue [2 x i64] %".444", 0
  %".446" = extractvalue [2 x i64] %".444", 1
  %".447" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".409", i32 0, i32 4
  %".448" = load float*, float** %".447"
  %".449" = mul i64 1, %".442"
  %".450" = mul i64 %".430", %".449"
  %".451" = add i64 0, %".450"
  %".452" = mul i64 %".433", 1
  %".453" = add i64 %".451", %".452"
  %".454" = getelementptr float, float* %".448", i64 %".453"
  %".455" = load float, float* %".454"
  %".456" = fsub float %".400", %".455"
  %".457" = insertvalue {i64, i64} undef, i64 %".234", 0
  %".458" = insertvalue {i64, i64} %".457", i64 2, 1
  %".459" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".460" = extractvalue {i64, i64} %".458", 0
  %".461" = extractvalue {i64, i64} %".458", 1
  %".462" = insertvalue [2 x i64] undef, i64 %".460", 0
  %".463" = insertvalue [2 x i64] %".462", i64 2, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".459", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464"
  %".468" = extractvalue [2 x i64] %".463", 0
  %".469" = extractvalue [2 x i64] %".463", 1
  %".470" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464", i32 0, i32 5
  %".471" = getelementptr inbounds [2 x i64], [2 x i64]* %".470", i32 0, i32 0
  %".472" = load i64, i64* %".471", !range !1
  %".473" = getelementptr inbounds [2 x i64], [2 x i64]* %".470", i32 0, i32 1
  %".474" = load i64, i64* %".473", !range !1
  %".475" = insertvalue [2 x i64] undef, i64 %".472", 0
  %".476" = insertvalue [2 x i64] %".475", i64 %".474", 1
  %".477" = extractvalue [2 x i64] %".476", 0
  %".478" = extractvalue [2 x i64] %".476", 1
  %".479" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464", i32 0, i32 6
  %".480" = load [2 x i64], [2 x i64]* %".479"
  %".481" = extractvalue [2 x i64] %".480", 0
  %".482" = extractvalue [2 x i64] %".480", 1
  %".483" = icmp slt i64 %".468", 0
  %".484" = add i64 %".468", %".477"
  %".485" = select  i1 %".483", i64 %".484", i64 %".468"
  %".486" = icmp slt i64 %".469", 0
  %".487" = add i64 %".469", %".478"
  %".488" = select  i1 %".486", i64 %".487", i64 %".469"
  %".489" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464", i32 0, i32 5
  %".490" = getelementptr inbounds [2 x i64], [2 x i64]* %".489", i32 0, i32 0
  %".491" = load i64, i64* %".490", !range !1
  %".492" = getelementptr inbounds [2 x i64], [2 x i64]* %".489", i32 0, i32 1
  %".493" = load i64, i64* %".492", !range !1
  %".494" = insertvalue [2 x i64] undef, i64 %".491", 0
  %".495" = insertvalue [2 x i64] %".494", i64 %".493", 1
  %".496" = extractvalue [2 x i64] %".495", 0
  %".497" = extractvalue [2 x i64] %".495", 1
  %".498" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464", i32 0, i32 6
  %".499" = load [2 x i64], [2 x i64]* %".498"
  %".500" = extractvalue [2 x i64] %".499", 0
  %".501" = extractvalue [2 x i64] %".499", 1
  %".502" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".464", i32 0, i32 4
  %".503" = load float*, float** %".502"
  %".504" = mul i64 1, %".497"
  %".505" = mul i64 %".485", %".504"
  %".506" = add i64 0, %".505"
  %".507" = mul i64 %".488", 1
  %".508" = add i64 %".506", %".507"
  %".509" = getelementptr float, float* %".503", i64 %".508"
  %".510" = load float, float* %".509"
  %".511" = load i64, i64* %"i"
  %".512" = insertvalue {i64, i64} undef, i64 %".511", 0
  %".513" = insertvalue {i64, i64} %".512", i64 2, 1
  %".514" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".515" = extractvalue {i64, i64} %".513", 0
  %".516" = extractvalue {i64, i64} %".513", 1
  %".517" = insertvalue [2 x i64] undef, i64 %".515", 0
  %".518" = insertvalue [2 x i64] %".517", i64 2, 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".514", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519"
  %".523" = extractvalue [2 x i64] %".518", 0
  %".524" = extractvalue [2 x i64] %".518", 1
  %".525" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519", i32 0, i32 5
  %".526" = getelementptr inbounds [2 x i64], [2 x i64]* %".525", i32 0, i32 0
  %".527" = load i64, i64* %".526", !range !1
  %".528" = getelementptr inbounds [2 x i64], [2 x i64]* %".525", i32 0, i32 1
  %".529" = load i64, i64* %".528", !range !1
  %".530" = insertvalue [2 x i64] undef, i64 %".527", 0
  %".531" = insertvalue [2 x i64] %".530", i64 %".529", 1
  %".532" = extractvalue [2 x i64] %".531", 0
  %".533" = extractvalue [2 x i64] %".531", 1
  %".534" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519", i32 0, i32 6
  %".535" = load [2 x i64], [2 x i64]* %".534"
  %".536" = extractvalue [2 x i64] %".535", 0
  %".537" = extractvalue [2 x i64] %".535", 1
  %".538" = icmp slt i64 %".523", 0
  %".539" = add i64 %".523", %".532"
  %".540" = select  i1 %".538", i64 %".539", i64 %".523"
  %".541" = icmp slt i64 %".524", 0
  %".542" = add i64 %".524", %".533"
  %".543" = select  i1 %".541", i64 %".542", i64 %".524"
  %".544" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519", i32 0, i32 5
  %".545" = getelementptr inbounds [2 x i64], [2 x i64]* %".544", i32 0, i32 0
  %".546" = load i64, i64* %".545", !range !1
  %".547" = getelementptr inbounds [2 x i64], [2 x i64]* %".544", i32 0, i32 1
  %".548" = load i64, i64* %".547", !range !1
  %".549" = insertvalue [2 x i64] undef, i64 %".546", 0
  %".550" = insertvalue [2 x i64] %".549", i64 %".548", 1
  %".551" = extractvalue [2 x i64] %".550", 0
  %".552" = extractvalue [2 x i64] %".550", 1
  %".553" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519", i32 0, i32 6
  %".554" = load [2 x i64], [2 x i64]* %".553"
  %".555" = extractvalue [2 x i64] %".554", 0
  %".556" = extractvalue [2 x i64] %".554", 1
  %".557" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".519", i32 0, i32 4
  %".558" = load float*, float** %".557"
  %".559" = mul i64 1, %".552"
  %".560" = mul i64 %".540", %".559"
  %".561" = add i64 0, %".560"
  %".562" = mul i64 %".543", 1
  %".563" = add i64 %".561", %".562"
  %".564" = getelementptr float, float* %".558", i64 %".563"
  %".565" = load float, float* %".564"
  %".566" = fsub float %".510", %".565"
  %".567" = fmul float %".346", %".346"
  %".568" = fmul float %".456", %".456"
  %".569" = fadd float %".567", %".568"
  %".570" = fmul float %".566", %".566"
  %".571" = fadd float %".569", %".570"
  %".572" = load float, float* %"softening.1"
  %".573" = fadd float %".571", %".572"
  %".574" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".574", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575"
  %".579" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575", i32 0, i32 5
  %".580" = getelementptr inbounds [1 x i64], [1 x i64]* %".579", i32 0, i32 0
  %".581" = load i64, i64* %".580", !range !1
  %".582" = insertvalue [1 x i64] undef, i64 %".581", 0
  %".583" = extractvalue [1 x i64] %".582", 0
  %".584" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575", i32 0, i32 6
  %".585" = load [1 x i64], [1 x i64]* %".584"
  %".586" = extractvalue [1 x i64] %".585", 0
  %".587" = icmp slt i64 %".234", 0
  %".588" = add i64 %".234", %".583"
  %".589" = select  i1 %".587", i64 %".588", i64 %".234"
  %".590" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575", i32 0, i32 5
  %".591" = getelementptr inbounds [1 x i64], [1 x i64]* %".590", i32 0, i32 0
  %".592" = load i64, i64* %".591", !range !1
  %".593" = insertvalue [1 x i64] undef, i64 %".592", 0
  %".594" = extractvalue [1 x i64] %".593", 0
  %".595" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575", i32 0, i32 6
  %".596" = load [1 x i64], [1 x i64]* %".595"
  %".597" = extractvalue [1 x i64] %".596", 0
  %".598" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".575", i32 0, i32 4
  %".599" = load float*, float** %".598"
  %".600" = mul i64 %".589", 1
  %".601" = add i64 0, %".600"
  %".602" = getelementptr float, float* %".599", i64 %".601"
  %".603" = load float, float* %".602"
  %".604" = call float @"__nv_sqrtf"(float %".573")
  %".605" = fmul float %".573", %".604"
  %".606" = fcmp oeq float %".605",              0x0
  br i1 %".606", label %"B174.if", label %"B174.endif", !prof !2
B456:
  %".626" = load float, float* %"softening.1"
  store float 0.0, float* %"softening.1"
  %".628" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"position"
  %".630" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"mass"
  %".632" = load i64, i64* %"$phi174.1"
  store i64 0, i64* %"$phi174.1"
  %".634" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi172.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi172.0"
  %".636" = load i1, i1* %"$172for_iter.3"
  store i1 0, i1* %"$172for_iter.3"
  %".638" = load i64, i64* %"i"
  %".639" = insertvalue {i64, i64} undef, i64 %".638", 0
  %".640" = insertvalue {i64, i64} %".639", i64 0, 1
  %".641" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %".642" = load float, float* %"ax.2"
  %".643" = extractvalue {i64, i64} %".640", 0
  %".644" = extractvalue {i64, i64} %".640", 1
  %".645" = insertvalue [2 x i64] undef, i64 %".643", 0
  %".646" = insertvalue [2 x i64] %".645", i64 0, 1
  %".647" = extractvalue [2 x i64] %".646", 0
  %".648" = extractvalue [2 x i64] %".646", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".641", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649"
  %".653" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649", i32 0, i32 5
  %".654" = getelementptr inbounds [2 x i64], [2 x i64]* %".653", i32 0, i32 0
  %".655" = load i64, i64* %".654", !range !1
  %".656" = getelementptr inbounds [2 x i64], [2 x i64]* %".653", i32 0, i32 1
  %".657" = load i64, i64* %".656", !range !1
  %".658" = insertvalue [2 x i64] undef, i64 %".655", 0
  %".659" = insertvalue [2 x i64] %".658", i64 %".657", 1
  %".660" = extractvalue [2 x i64] %".659", 0
  %".661" = extractvalue [2 x i64] %".659", 1
  %".662" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649", i32 0, i32 6
  %".663" = load [2 x i64], [2 x i64]* %".662"
  %".664" = extractvalue [2 x i64] %".663", 0
  %".665" = extractvalue [2 x i64] %".663", 1
  %".666" = icmp slt i64 %".647", 0
  %".667" = add i64 %".647", %".660"
  %".668" = select  i1 %".666", i64 %".667", i64 %".647"
  %".669" = icmp slt i64 %".648", 0
  %".670" = add i64 %".648", %".661"
  %".671" = select  i1 %".669", i64 %".670", i64 %".648"
  %".672" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649", i32 0, i32 5
  %".673" = getelementptr inbounds [2 x i64], [2 x i64]* %".672", i32 0, i32 0
  %".674" = load i64, i64* %".673", !range !1
  %".675" = getelementptr inbounds [2 x i64], [2 x i64]* %".672", i32 0, i32 1
  %".676" = load i64, i64* %".675", !range !1
  %".677" = insertvalue [2 x i64] undef, i64 %".674", 0
  %".678" = insertvalue [2 x i64] %".677", i64 %".676", 1
  %".679" = extractvalue [2 x i64] %".678", 0
  %".680" = extractvalue [2 x i64] %".678", 1
  %".681" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649", i32 0, i32 6
  %".682" = load [2 x i64], [2 x i64]* %".681"
  %".683" = extractvalue [2 x i64] %".682", 0
  %".684" = extractvalue [2 x i64] %".682", 1
  %".685" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".649", i32 0, i32 4
  %".686" = load float*, float** %".685"
  %".687" = mul i64 1, %".680"
  %".688" = mul i64 %".668", %".687"
  %".689" = add i64 0, %".688"
  %".690" = mul i64 %".671", 1
  %".691" = add i64 %".689", %".690"
  %".692" = getelementptr float, float* %".686", i64 %".691"
  store float %".642", float* %".692"
  %".694" = load float, float* %"ax.2"
  store float 0.0, float* %"ax.2"
  %".696" = load i64, i64* %"i"
  %".697" = insertvalue {i64, i64} undef, i64 %".696", 0
  %".698" = insertvalue {i64, i64} %".697", i64 1, 1
  %".699" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %".700" = load float, float* %"ay.2"
  %".701" = extractvalue {i64, i64} %".698", 0
  %".702" = extractvalue {i64, i64} %".698", 1
  %".703" = insertvalue [2 x i64] undef, i64 %".701", 0
  %".704" = insertvalue [2 x i64] %".703", i64 1, 1
  %".705" = extractvalue [2 x i64] %".704", 0
  %".706" = extractvalue [2 x i64] %".704", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".699", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707"
  %".711" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707", i32 0, i32 5
  %".712" = getelementptr inbounds [2 x i64], [2 x i64]* %".711", i32 0, i32 0
  %".713" = load i64, i64* %".712", !range !1
  %".714" = getelementptr inbounds [2 x i64], [2 x i64]* %".711", i32 0, i32 1
  %".715" = load i64, i64* %".714", !range !1
  %".716" = insertvalue [2 x i64] undef, i64 %".713", 0
  %".717" = insertvalue [2 x i64] %".716", i64 %".715", 1
  %".718" = extractvalue [2 x i64] %".717", 0
  %".719" = extractvalue [2 x i64] %".717", 1
  %".720" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707", i32 0, i32 6
  %".721" = load [2 x i64], [2 x i64]* %".720"
  %".722" = extractvalue [2 x i64] %".721", 0
  %".723" = extractvalue [2 x i64] %".721", 1
  %".724" = icmp slt i64 %".705", 0
  %".725" = add i64 %".705", %".718"
  %".726" = select  i1 %".724", i64 %".725", i64 %".705"
  %".727" = icmp slt i64 %".706", 0
  %".728" = add i64 %".706", %".719"
  %".729" = select  i1 %".727", i64 %".728", i64 %".706"
  %".730" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707", i32 0, i32 5
  %".731" = getelementptr inbounds [2 x i64], [2 x i64]* %".730", i32 0, i32 0
  %".732" = load i64, i64* %".731", !range !1
  %".733" = getelementptr inbounds [2 x i64], [2 x i64]* %".730", i32 0, i32 1
  %".734" = load i64, i64* %".733", !range !1
  %".735" = insertvalue [2 x i64] undef, i64 %".732", 0
  %".736" = insertvalue [2 x i64] %".735", i64 %".734", 1
  %".737" = extractvalue [2 x i64] %".736", 0
  %".738" = extractvalue [2 x i64] %".736", 1
  %".739" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707", i32 0, i32 6
  %".740" = load [2 x i64], [2 x i64]* %".739"
  %".741" = extractvalue [2 x i64] %".740", 0
  %".742" = extractvalue [2 x i64] %".740", 1
  %".743" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".707", i32 0, i32 4
  %".744" = load float*, float** %".743"
  %".745" = mul i64 1, %".738"
  %".746" = mul i64 %".726", %".745"
  %".747" = add i64 0, %".746"
  %".748" = mul i64 %".729", 1
  %".749" = add i64 %".747", %".748"
  %".750" = getelementptr float, float* %".744", i64 %".749"
  store float %".700", float* %".750"
  %".752" = load float, float* %"ay.2"
  store float 0.0, float* %"ay.2"
  %".754" = load i64, i64* %"i"
  %".755" = insertvalue {i64, i64} undef, i64 %".754", 0
  %".756" = insertvalue {i64, i64} %".755", i64 2, 1
  %".757" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".759" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  %".760" = load float, float* %"az.2"
  %".761" = extractvalue {i64, i64} %".756", 0
  %".762" = extractvalue {i64, i64} %".756", 1
  %".763" = insertvalue [2 x i64] undef, i64 %".761", 0
  %".764" = insertvalue [2 x i64] %".763", i64 2, 1
  %".765" = extractvalue [2 x i64] %".764", 0
  %".766" = extractvalue [2 x i64] %".764", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".759", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767"
  %".771" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767", i32 0, i32 5
  %".772" = getelementptr inbounds [2 x i64], [2 x i64]* %".771", i32 0, i32 0
  %".773" = load i64, i64* %".772", !range !1
  %".774" = getelementptr inbounds [2 x i64], [2 x i64]* %".771", i32 0, i32 1
  %".775" = load i64, i64* %".774", !range !1
  %".776" = insertvalue [2 x i64] undef, i64 %".773", 0
  %".777" = insertvalue [2 x i64] %".776", i64 %".775", 1
  %".778" = extractvalue [2 x i64] %".777", 0
  %".779" = extractvalue [2 x i64] %".777", 1
  %".780" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767", i32 0, i32 6
  %".781" = load [2 x i64], [2 x i64]* %".780"
  %".782" = extractvalue [2 x i64] %".781", 0
  %".783" = extractvalue [2 x i64] %".781", 1
  %".784" = icmp slt i64 %".765", 0
  %".785" = add i64 %".765", %".778"
  %".786" = select  i1 %".784", i64 %".785", i64 %".765"
  %".787" = icmp slt i64 %".766", 0
  %".788" = add i64 %".766", %".779"
  %".789" = select  i1 %".787", i64 %".788", i64 %".766"
  %".790" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767", i32 0, i32 5
  %".791" = getelementptr inbounds [2 x i64], [2 x i64]* %".790", i32 0, i32 0
  %".792" = load i64, i64* %".791", !range !1
  %".793" = getelementptr inbounds [2 x i64], [2 x i64]* %".790", i32 0, i32 1
  %".794" = load i64, i64* %".793", !range !1
  %".795" = insertvalue [2 x i64] undef, i64 %".792", 0
  %".796" = insertvalue [2 x i64] %".795", i64 %".794", 1
  %".797" = extractvalue [2 x i64] %".796", 0
  %".798" = extractvalue [2 x i64] %".796", 1
  %".799" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767", i32 0, i32 6
  %".800" = load [2 x i64], [2 x i64]* %".799"
  %".801" = extractvalue [2 x i64] %".800", 0
  %".802" = extractvalue [2 x i64] %".800", 1
  %".803" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".767", i32 0, i32 4
  %".804" = load float*, float** %".803"
  %".805" = mul i64 1, %".798"
  %".806" = mul i64 %".786", %".805"
  %".807" = add i64 0, %".806"
  %".808" = mul i64 %".789", 1
  %".809" = add i64 %".807", %".808"
  %".810" = getelementptr float, float* %".804", i64 %".809"
  store float %".760", float* %".810"
  %".812" = load float, float* %"az.2"
  store float 0.0, float* %"az.2"
  %".814" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"acceleration"
  ret void
B82.if:
  ret void
B82.endif:
  br i1 %".157", label %"B82.endif.if", label %"B82.endif.else"
B82.endif.if:
  %".162" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 3
  %".163" = load i64*, i64** %".162"
  store i64 0, i64* %".163"
  br label %"B82.endif.endif"
B82.endif.else:
  %".166" = srem i64 %".154", %".140"
  %".167" = sub i64 0, %".166"
  %".168" = select  i1 %".155", i64 %".166", i64 %".167"
  %".169" = icmp sgt i64 %".168", 0
  %".170" = sdiv i64 %".154", %".140"
  %".171" = select  i1 %".169", i64 1, i64 0
  %".172" = add i64 %".170", %".171"
  %".173" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132", i32 0, i32 3
  %".174" = load i64*, i64** %".173"
  store i64 %".172", i64* %".174"
  br label %"B82.endif.endif"
B82.endif.endif:
  %".177" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".132"
  %".179" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi172.0"
  store {i64*, i64, i64, i64*} %".177", {i64*, i64, i64, i64*}* %"$phi172.0"
  br label %"B172"
B172.if:
  %".197" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".186", i32 0, i32 0
  %".198" = load i64*, i64** %".197"
  %".199" = load i64, i64* %".198"
  %".200" = getelementptr inbounds {i64, i1}, {i64, i1}* %".183", i32 0, i32 0
  store i64 %".199", i64* %".200"
  %".202" = sub nsw i64 %".192", 1
  store i64 %".202", i64* %".191"
  %".204" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".186", i32 0, i32 2
  %".205" = load i64, i64* %".204"
  %".206" = add i64 %".199", %".205"
  %".207" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".186", i32 0, i32 0
  %".208" = load i64*, i64** %".207"
  store i64 %".206", i64* %".208"
  br label %"B172.endif"
B172.endif:
  %".211" = load {i64, i1}, {i64, i1}* %".183"
  store {i64, i1} zeroinitializer, {i64, i1}* %".212"
  store {i64, i1} %".211", {i64, i1}* %".212"
  %".216" = getelementptr inbounds {i64, i1}, {i64, i1}* %".212", i32 0, i32 0
  %".217" = load i64, i64* %".216"
  store {i64, i1} zeroinitializer, {i64, i1}* %".218"
  store {i64, i1} %".211", {i64, i1}* %".218"
  %".222" = getelementptr inbounds {i64, i1}, {i64, i1}* %".218", i32 0, i32 1
  %".223" = load i1, i1* %".222"
  %".225" = load i1, i1* %"$172for_iter.3"
  store i1 %".223", i1* %"$172for_iter.3"
  %".228" = load i64, i64* %"$phi174.1"
  store i64 %".217", i64* %"$phi174.1"
  %".230" = load i1, i1* %"$172for_iter.3"
  br i1 %".230", label %"B174", label %"B456"
B174.if:
  br label %"B174.endif"
B174.endif:
  %".609" = fdiv float %".603", %".605"
  %".610" = fmul float %".609", %".346"
  %".611" = load float, float* %"ax.2"
  %".612" = fadd float %".611", %".610"
  %".613" = load float, float* %"ax.2"
  store float %".612", float* %"ax.2"
  %".615" = fmul float %".609", %".456"
  %".616" = load float, float* %"ay.2"
  %".617" = fadd float %".616", %".615"
  %".618" = load float, float* %"ay.2"
  store float %".617", float* %"ay.2"
  %".620" = fmul float %".609", %".566"
  %".621" = load float, float* %"az.2"
  %".622" = fadd float %".621", %".620"
  %".623" = load float, float* %"az.2"
  store float %".622", float* %"az.2"
  br label %"B172"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare float @"__nv_sqrtf"(float %".1")

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, float, i8*, i8*, i64, i64, float*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels5nbodyB3v11B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi2E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, float, i8*, i8*, i64, i64, float*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels5nbodyB3v11B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedEf5ArrayIfLi2E1C7mutable7alignedE", !"kernel", i32 1 }