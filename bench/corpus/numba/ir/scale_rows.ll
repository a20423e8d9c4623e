; ModuleID = "scale_rows$15"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels10scale_rowsB3v15B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels10scale_rowsB3v15B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE"(i8* %"matrix.0", i8* %"matrix.1", i64 %"matrix.2", i64 %"matrix.3", float* %"matrix.4", i64 %"matrix.5.0", i64 %"matrix.5.1", i64 %"matrix.6.0", i64 %"matrix.6.1", i8* %"factors.0", i8* %"factors.1", i64 %"factors.2", i64 %"factors.3", float* %"factors.4", i64 %"factors.5.0", i64 %"factors.6.0", i8* %"offsets.0", i8* %"offsets.1", i64 %"offsets.2", i64 %"offsets.3", float* %"offsets.4", i64 %"offsets.5.0", i64 %"offsets.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} undef, i8* %"matrix.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"matrix.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"matrix.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"matrix.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.itemsize", float* %"matrix.4", 4
  %".26" = insertvalue [2 x i64] undef, i64 %"matrix.5.0", 0
  %".27" = insertvalue [2 x i64] %".26", i64 %"matrix.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".27", 5
  %".28" = insertvalue [2 x i64] undef, i64 %"matrix.6.0", 0
  %".29" = insertvalue [2 x i64] %".28", i64 %"matrix.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".29", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"factors.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"factors.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"factors.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"factors.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", float* %"factors.4", 4
  %".30" = insertvalue [1 x i64] undef, i64 %"factors.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".30", 5
  %".31" = insertvalue [1 x i64] undef, i64 %"factors.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".31", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} undef, i8* %"offsets.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.meminfo.2", i8* %"offsets.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.parent.2", i64 %"offsets.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.nitems.2", i64 %"offsets.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.itemsize.2", float* %"offsets.4", 4
  %".32" = insertvalue [1 x i64] undef, i64 %"offsets.5.0", 0
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.data.2", [1 x i64] %".32", 5
  %".33" = insertvalue [1 x i64] undef, i64 %"offsets.6.0", 0
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.shape.2", [1 x i64] %".33", 6
  %"matrix" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  %"factors" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  %"offsets" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  %"n" = alloca i64
  store i64 0, i64* %"n"
  %".53" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".53"
  %"$64pred" = alloca i1
  store i1 0, i1* %"$64pred"
  %".69" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".69"
  %"quot" = alloca i64
  store i64 0, i64* %"quot"
  %"rem" = alloca i64
  store i64 0, i64* %"rem"
  %".89" = alloca i64
  store i64 0, i64* %".89"
  %".92" = alloca i64
  store i64 0, i64* %".92"
  %".123" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".123"
  %"quot.1" = alloca i64
  store i64 0, i64* %"quot.1"
  %"rem.1" = alloca i64
  store i64 0, i64* %"rem.1"
  %".143" = alloca i64
  store i64 0, i64* %".143"
  %".146" = alloca i64
  store i64 0, i64* %".146"
  %".181" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181"
  %".229" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  %".262" = alloca {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262"
  %".299" = alloca {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  %".40" = trunc i64 1 to i32
  %".41" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".42" = sext i32 %".41" to i64
  %".43" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".44" = sext i32 %".43" to i64
  %".45" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".46" = sext i32 %".45" to i64
  %".47" = mul i64 %".44", %".46"
  %".48" = add i64 %".47", %".42"
  %".50" = load i64, i64* %"n"
  store i64 %".48", i64* %"n"
  %".52" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".53"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".52", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".53"
  %".57" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".53", i32 0, i32 2
  %".58" = load i64, i64* %".57"
  %".59" = load i64, i64* %"n"
  %".60" = icmp slt i64 %".59", %".58"
  %".62" = load i1, i1* %"$64pred"
  store i1 %".60", i1* %"$64pred"
  %".64" = load i1, i1* %"$64pred"
  br i1 %".64", label %"B66", label %"B200"
B66:
  %".66" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  %".68" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".69"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".68", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".69"
  %".73" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".69", i32 0, i32 5
  %".74" = getelementptr inbounds [2 x i64], [2 x i64]* %".73", i32 0, i32 0
  %".75" = load i64, i64* %".74", !range !1
  %".76" = getelementptr inbounds [2 x i64], [2 x i64]* %".73", i32 0, i32 1
  %".77" = load i64, i64* %".76", !range !1
  %".78" = insertvalue [2 x i64] undef, i64 %".75", 0
  %".79" = insertvalue [2 x i64] %".78", i64 %".77", 1
  %".80" = extractvalue [2 x i64] %".79", 1
  %".81" = load i64, i64* %"n"
  %".84" = icmp eq i64 %".80", 0
  br i1 %".84", label %"B66.if", label %"B66.else", !prof !2
B200:
  %".348" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  %".350" = load i64, i64* %"n"
  store i64 0, i64* %"n"
  %".352" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  %".354" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  %".356" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  ret void
B66.if:
  store i64 %".80", i64* %"quot"
  store i64 %".80", i64* %"rem"
  br label %"B66.endif"
B66.else:
  store i64 0, i64* %".89"
  store i64 0, i64* %".92"
  %".95" = icmp eq i64 %".81", -9223372036854775808
  %".96" = icmp eq i64 %".80", -1
  %".97" = and i1 %".95", %".96"
  %".98" = xor i1 %".97", -1
  br i1 %".98", label %"B66.else.if", label %"B66.else.endif", !prof !3
B66.endif:
  %".121" = load i64, i64* %"quot"
  %".122" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".123"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".122", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".123"
  %".127" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".123", i32 0, i32 5
  %".128" = getelementptr inbounds [2 x i64], [2 x i64]* %".127", i32 0, i32 0
  %".129" = load i64, i64* %".128", !range !1
  %".130" = getelementptr inbounds [2 x i64], [2 x i64]* %".127", i32 0, i32 1
  %".131" = load i64, i64* %".130", !range !1
  %".132" = insertvalue [2 x i64] undef, i64 %".129", 0
  %".133" = insertvalue [2 x i64] %".132", i64 %".131", 1
  %".134" = extractvalue [2 x i64] %".133", 1
  %".135" = load i64, i64* %"n"
  %".138" = icmp eq i64 %".134", 0
  br i1 %".138", label %"B66.endif.if", label %"B66.endif.else", !prof !2
B66.else.if:
  %".100" = sdiv i64 %".81", %".80"
  %".101" = srem i64 %".81", %".80"
  %".102" = xor i64 %".80", %".101"
  %".103" = icmp slt i64 %".102", 0
  %".104" = icmp ne i64 %".101", 0
  %".105" = and i1 %".104", %".103"
  br i1 %".105", label %"B66.else.if.if", label %"B66.else.if.else"
B66.else.endif:
  %".116" = load i64, i64* %".89"
  %".117" = load i64, i64* %".92"
  store i64 %".116", i64* %"quot"
  store i64 %".117", i64* %"rem"
  br label %"B66.endif"
B66.else.if.if:
  %".110" = sub i64 %".100", 1
  store i64 %".110", i64* %".89"
  %".112" = add i64 %".101", %".80"
  store i64 %".112", i64* %".92"
  br label %"B66.else.if.endif"
B66.else.if.else:
  store i64 %".100", i64* %".89"
  store i64 %".101", i64* %".92"
  br label %"B66.else.if.endif"
B66.else.if.endif:
  br label %"B66.else.endif"
B66.endif.if:
  store i64 %".134", i64* %"quot.1"
  store i64 %".134", i64* %"rem.1"
  br label %"B66.endif.endif"
B66.endif.else:
  store i64 0, i64* %".143"
  store i64 0, i64* %".146"
  %".149" = icmp eq i64 %".135", -9223372036854775808
  %".150" = icmp eq i64 %".134", -1
  %".151" = and i1 %".149", %".150"
  %".152" = xor i1 %".151", -1
  br i1 %".152", label %"B66.endif.else.if", label %"B66.endif.else.endif", !prof !3
B66.endif.endif:
  %".175" = load i64, i64* %"rem.1"
  %".176" = load i64, i64* %"n"
  store i64 0, i64* %"n"
  %".178" = insertvalue [2 x i64] undef, i64 %".121", 0
  %".179" = insertvalue [2 x i64] %".178", i64 %".175", 1
  %".180" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".180", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181"
  %".185" = extractvalue [2 x i64] %".179", 0
  %".186" = extractvalue [2 x i64] %".179", 1
  %".187" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181", i32 0, i32 5
  %".188" = getelementptr inbounds [2 x i64], [2 x i64]* %".187", i32 0, i32 0
  %".189" = load i64, i64* %".188", !range !1
  %".190" = getelementptr inbounds [2 x i64], [2 x i64]* %".187", i32 0, i32 1
  %".191" = load i64, i64* %".190", !range !1
  %".192" = insertvalue [2 x i64] undef, i64 %".189", 0
  %".193" = insertvalue [2 x i64] %".192", i64 %".191", 1
  %".194" = extractvalue [2 x i64] %".193", 0
  %".195" = extractvalue [2 x i64] %".193", 1
  %".196" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181", i32 0, i32 6
  %".197" = load [2 x i64], [2 x i64]* %".196"
  %".198" = extractvalue [2 x i64] %".197", 0
  %".199" = extractvalue [2 x i64] %".197", 1
  %".200" = icmp slt i64 %".185", 0
  %".201" = add i64 %".185", %".194"
  %".202" = select  i1 %".200", i64 %".201", i64 %".185"
  %".203" = icmp slt i64 %".186", 0
  %".204" = add i64 %".186", %".195"
  %".205" = select  i1 %".203", i64 %".204", i64 %".186"
  %".206" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181", i32 0, i32 5
  %".207" = getelementptr inbounds [2 x i64], [2 x i64]* %".206", i32 0, i32 0
  %".208" = load i64, i64* %".207", !range !1
  %".209" = getelementptr inbounds [2 x i64], [2 x i64]* %".206", i32 0, i32 1
  %".210" = load i64, i64* %".209", !range !1
  %".211" = insertvalue [2 x i64] undef, i64 %".208", 0
  %".212" = insertvalue [2 x i64] %".211", i64 %".210", 1
  %".213" = extractvalue [2 x i64] %".212", 0
  %".214" = extractvalue [2 x i64] %".212", 1
  %".215" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181", i32 0, i32 6
  %".216" = load [2 x i64], [2 x i64]* %".215"
  %".217" = extractvalue [2 x i64] %".216", 0
  %".218" = extractvalue [2 x i64] %".216", 1
  %".219" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".181", i32 0, i32 4
  %".220" = load float*, float** %".219"
  %".221" = mul i64 1, %".214"
  %".222" = mul i64 %".202", %".221"
  %".223" = add i64 0, %".222"
  %".224" = mul i64 %".205", 1
  %".225" = add i64 %".223", %".224"
  %".226" = getelementptr float, float* %".220", i64 %".225"
  %".227" = load float, float* %".226"
  %".228" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".228", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229"
  %".233" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 5
  %".234" = getelementptr inbounds [1 x i64], [1 x i64]* %".233", i32 0, i32 0
  %".235" = load i64, i64* %".234", !range !1
  %".236" = insertvalue [1 x i64] undef, i64 %".235", 0
  %".237" = extractvalue [1 x i64] %".236", 0
  %".238" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 6
  %".239" = load [1 x i64], [1 x i64]* %".238"
  %".240" = extractvalue [1 x i64] %".239", 0
  %".241" = icmp slt i64 %".121", 0
  %".242" = add i64 %".121", %".237"
  %".243" = select  i1 %".241", i64 %".242", i64 %".121"
  %".244" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".229", i32 0, i32 5
  %".245" = getelementptr inbounds [1 x i64], [1 x i64]* %".244", i32 0, i32 0
  %".246" = load i64, i64* %".245", !range !1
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
  %".258" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"factors"
  %".260" = fmul float %".227", %".257"
  %".261" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} %".261", {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262"
  %".266" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262", i32 0, i32 5
  %".267" = getelementptr inbounds [1 x i64], [1 x i64]* %".266", i32 0, i32 0
  %".268" = load i64, i64* %".267", !range !1
  %".269" = insertvalue [1 x i64] undef, i64 %".268", 0
  %".270" = extractvalue [1 x i64] %".269", 0
  %".271" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262", i32 0, i32 6
  %".272" = load [1 x i64], [1 x i64]* %".271"
  %".273" = extractvalue [1 x i64] %".272", 0
  %".274" = icmp slt i64 %".175", 0
  %".275" = add i64 %".175", %".270"
  %".276" = select  i1 %".274", i64 %".275", i64 %".175"
  %".277" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262", i32 0, i32 5
  %".278" = getelementptr inbounds [1 x i64], [1 x i64]* %".277", i32 0, i32 0
  %".279" = load i64, i64* %".278", !range !1
  %".280" = insertvalue [1 x i64] undef, i64 %".279", 0
  %".281" = extractvalue [1 x i64] %".280", 0
  %".282" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262", i32 0, i32 6
  %".283" = load [1 x i64], [1 x i64]* %".282"
  %".284" = extractvalue [1 x i64] %".283", 0
  %".285" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %".262", i32 0, i32 4
  %".286" = load float*, float** %".285"
  %".287" = mul i64 %".276", 1
  %".288" = add i64 0, %".287"
  %".289" = getelementptr float, float* %".286", i64 %".288"
  %".290" = load float, float* %".289"
  %".291" = load {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  store {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [1 x i64], [1 x i64]}* %"offsets"
  %".293" = fadd float %".260", %".290"
  %".294" = insertvalue [2 x i64] undef, i64 %".121", 0
  %".295" = insertvalue [2 x i64] %".294", i64 %".175", 1
  %".296" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  %".297" = extractvalue [2 x i64] %".295", 0
  %".298" = extractvalue [2 x i64] %".295", 1
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} %".296", {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299"
  %".303" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 5
  %".304" = getelementptr inbounds [2 x i64], [2 x i64]* %".303", i32 0, i32 0
  %".305" = load i64, i64* %".304", !range !1
  %".306" = getelementptr inbounds [2 x i64], [2 x i64]* %".303", i32 0, i32 1
  %".307" = load i64, i64* %".306", !range !1
  %".308" = insertvalue [2 x i64] undef, i64 %".305", 0
  %".309" = insertvalue [2 x i64] %".308", i64 %".307", 1
  %".310" = extractvalue [2 x i64] %".309", 0
  %".311" = extractvalue [2 x i64] %".309", 1
  %".312" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 6
  %".313" = load [2 x i64], [2 x i64]* %".312"
  %".314" = extractvalue [2 x i64] %".313", 0
  %".315" = extractvalue [2 x i64] %".313", 1
  %".316" = icmp slt i64 %".297", 0
  %".317" = add i64 %".297", %".310"
  %".318" = select  i1 %".316", i64 %".317", i64 %".297"
  %".319" = icmp slt i64 %".298", 0
  %".320" = add i64 %".298", %".311"
  %".321" = select  i1 %".319", i64 %".320", i64 %".298"
  %".322" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 5
  %".323" = getelementptr inbounds [2 x i64], [2 x i64]* %".322", i32 0, i32 0
  %".324" = load i64, i64* %".323", !range !1
  %".325" = getelementptr inbounds [2 x i64], [2 x i64]* %".322", i32 0, i32 1
  %".326" = load i64, i64* %".325", !range !1
  %".327" = insertvalue [2 x i64] undef, i64 %".324", 0
  %".328" = insertvalue [2 x i64] %".327", i64 %".326", 1
  %".329" = extractvalue [2 x i64] %".328", 0
  %".330" = extractvalue [2 x i64] %".328", 1
  %".331" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 6
  %".332" = load [2 x i64], [2 x i64]* %".331"
  %".333" = extractvalue [2 x i64] %".332", 0
  %".334" = extractvalue [2 x i64] %".332", 1
  %".335" = getelementptr inbounds {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %".299", i32 0, i32 4
  %".336" = load float*, float** %".335"
  %".337" = mul i64 1, %".330"
  %".338" = mul i64 %".318", %".337"
  %".339" = add i64 0, %".338"
  %".340" = mul i64 %".321", 1
  %".341" = add i64 %".339", %".340"
  %".342" = getelementptr float, float* %".336", i64 %".341"
  store float %".293", float* %".342"
  %".344" = load {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  store {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, float*, [2 x i64], [2 x i64]}* %"matrix"
  ret void
B66.endif.else.if:
  %".154" = sdiv i64 %".135", %".134"
  %".155" = srem i64 %".135", %".134"
  %".156" = xor i64 %".134", %".155"
  %".157" = icmp slt i64 %".156", 0
  %".158" = icmp ne i64 %".155", 0
  %".159" = and i1 %".158", %".157"
  br i1 %".159", label %"B66.endif.else.if.if", label %"B66.endif.else.if.else"
B66.endif.else.endif:
  %".170" = load i64, i64* %".143"
  %".171" = load i64, i64* %".146"
  store i64 %".170", i64* %"quot.1"
  store i64 %".171", i64* %"rem.1"
  br label %"B66.endif.endif"
B66.endif.else.if.if:
  %".164" = sub i64 %".154", 1
  store i64 %".164", i64* %".143"
  %".166" = add i64 %".155", %".134"
  store i64 %".166", i64* %".146"
  br label %"B66.endif.else.if.endif"
B66.endif.else.if.else:
  store i64 %".154", i64* %".143"
  store i64 %".155", i64* %".146"
  br label %"B66.endif.else.if.endif"
B66.endif.else.if.endif:
  br label %"B66.endif.else.endif"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels10scale_rowsB3v15B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !4 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ !"branch_weights", i32 99, i32 1 }
!4 = !{ void (i8*, i8*, i64, i64, float*, i64, i64, i64, i64, i8*, i8*, i64, i64, float*, i64, i64, i8*, i8*, i64, i64, float*, i64, i64)* @"_ZN5bench6corpus5numba7kernels10scale_rowsB3v15B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIfLi2E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE5ArrayIfLi1E1C7mutable7alignedE", !"kernel", i32 1 }