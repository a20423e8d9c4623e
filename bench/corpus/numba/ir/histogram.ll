; ModuleID = "histogram$7"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels9histogramB2v7B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi1E1C7mutable7alignedEdd5ArrayIiLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels9histogramB2v7B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi1E1C7mutable7alignedEdd5ArrayIiLi1E1C7mutable7alignedE"(i8* %"samples.0", i8* %"samples.1", i64 %"samples.2", i64 %"samples.3", double* %"samples.4", i64 %"samples.5.0", i64 %"samples.6.0", double %"low", double %"high", i8* %"counts.0", i8* %"counts.1", i64 %"counts.2", i64 %"counts.3", i32* %"counts.4", i64 %"counts.5.0", i64 %"counts.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} undef, i8* %"samples.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.meminfo", i8* %"samples.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.parent", i64 %"samples.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.nitems", i64 %"samples.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.itemsize", double* %"samples.4", 4
  %".19" = insertvalue [1 x i64] undef, i64 %"samples.5.0", 0
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.data", [1 x i64] %".19", 5
  %".20" = insertvalue [1 x i64] undef, i64 %"samples.6.0", 0
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.shape", [1 x i64] %".20", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} undef, i8* %"counts.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"counts.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"counts.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"counts.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", i32* %"counts.4", 4
  %".21" = insertvalue [1 x i64] undef, i64 %"counts.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".21", 5
  %".22" = insertvalue [1 x i64] undef, i64 %"counts.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".22", 6
  %"samples" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  %"low.1" = alloca double
  store double 0.0, double* %"low.1"
  %"counts" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  %".30" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".30"
  %"scale" = alloca double
  store double 0.0, double* %"scale"
  %".56" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".56"
  %".68" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".68"
  %".78" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".78"
  %".82" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".82"
  %".91" = alloca i64
  store i64 0, i64* %".91"
  %".94" = alloca i64
  store i64 0, i64* %".94"
  %"$phi146.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi146.0"
  %".133" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".133"
  %".136" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".136"
  %".162" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".162"
  %".168" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".168"
  %"$146for_iter.3" = alloca i1
  store i1 0, i1* %"$146for_iter.3"
  %"$phi148.1" = alloca i64
  store i64 0, i64* %"$phi148.1"
  %".188" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188"
  %"slot" = alloca i64
  store i64 0, i64* %"slot"
  %"$254pred" = alloca i1
  store i1 0, i1* %"$254pred"
  %"$phi256.1" = alloca i64
  store i64 0, i64* %"$phi256.1"
  %".240" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".240"
  %"$274pred" = alloca i1
  store i1 0, i1* %"$274pred"
  %".268" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  store double %"low", double* %"low.1"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  %".29" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".30"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".29", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".30"
  %".34" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".30", i32 0, i32 2
  %".35" = load i64, i64* %".34"
  %".36" = load double, double* %"low.1"
  %".37" = fsub double %"high", %".36"
  %".38" = sitofp i64 %".35" to double
  %".39" = fcmp oeq double %".37",              0x0
  br i1 %".39", label %"B0.if", label %"B0.endif", !prof !1
B146:
  %".132" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi146.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".133"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".136"
  store {i64*, i64, i64, i64*} %".132", {i64*, i64, i64, i64*}* %".136"
  %".140" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".136", i32 0, i32 3
  %".141" = load i64*, i64** %".140"
  %".142" = load i64, i64* %".141"
  %".143" = icmp sgt i64 %".142", 0
  %".144" = getelementptr inbounds {i64, i1}, {i64, i1}* %".133", i32 0, i32 1
  store i1 %".143", i1* %".144"
  br i1 %".143", label %"B146.if", label %"B146.endif"
B148:
  %".182" = load i1, i1* %"$146for_iter.3"
  store i1 0, i1* %"$146for_iter.3"
  %".184" = load i64, i64* %"$phi148.1"
  %".185" = load i64, i64* %"$phi148.1"
  store i64 0, i64* %"$phi148.1"
  %".187" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".187", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188"
  %".192" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188", i32 0, i32 5
  %".193" = getelementptr inbounds [1 x i64], [1 x i64]* %".192", i32 0, i32 0
  %".194" = load i64, i64* %".193", !range !2
  %".195" = insertvalue [1 x i64] undef, i64 %".194", 0
  %".196" = extractvalue [1 x i64] %".195", 0
  %".197" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188", i32 0, i32 6
  %".198" = load [1 x i64], [1 x i64]* %".197"
  %".199" = extractvalue [1 x i64] %".198", 0
  %".200" = icmp slt i64 %".184", 0
  %".201" = add i64 %".184", %".196"
  %".202" = select  i1 %".200", i64 %".201", i64 %".184"
  %".203" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188", i32 0, i32 5
  %".204" = getelementptr inbounds [1 x i64], [1 x i64]* %".203", i32 0, i32 0
  %".205" = load i64, i64* %".204", !range !2
  %".206" = insertvalue [1 x i64] undef, i64 %".205", 0
  %".207" = extractvalue [1 x i64] %".206", 0
  %".208" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188", i32 0, i32 6
  %".209" = load [1 x i64], [1 x i64]* %".208"
  %".210" = extractvalue [1 x i64] %".209", 0
  %".211" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".188", i32 0, i32 4
  %".212" = load double*, double** %".211"
  %".213" = mul i64 %".202", 1
  %".214" = add i64 0, %".213"
  %".215" = getelementptr double, double* %".212", i64 %".214"
  %".216" = load double, double* %".215"
  %".217" = load double, double* %"low.1"
  %".218" = fsub double %".216", %".217"
  %".219" = load double, double* %"scale"
  %".220" = fmul double %".218", %".219"
  %".221" = call double @"__nv_floor"(double %".220")
  %".222" = fptosi double %".221" to i64
  %".224" = load i64, i64* %"slot"
  store i64 %".222", i64* %"slot"
  %".226" = load i64, i64* %"slot"
  %".227" = icmp sle i64 0, %".226"
  %".229" = load i1, i1* %"$254pred"
  store i1 %".227", i1* %"$254pred"
  %".231" = load i64, i64* %"slot"
  %".233" = load i64, i64* %"$phi256.1"
  store i64 %".231", i64* %"$phi256.1"
  %".235" = load i1, i1* %"$254pred"
  br i1 %".235", label %"B256", label %"B278"
B256:
  %".237" = load i1, i1* %"$254pred"
  store i1 0, i1* %"$254pred"
  %".239" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".240"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".239", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".240"
  %".244" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".240", i32 0, i32 2
  %".245" = load i64, i64* %".244"
  %".246" = load i64, i64* %"$phi256.1"
  %".247" = icmp slt i64 %".246", %".245"
  %".248" = load i64, i64* %"$phi256.1"
  store i64 0, i64* %"$phi256.1"
  %".251" = load i1, i1* %"$274pred"
  store i1 %".247", i1* %"$274pred"
  %".253" = load i1, i1* %"$274pred"
  br i1 %".253", label %"B276", label %"B348"
B276:
  %".255" = load i1, i1* %"$274pred"
  store i1 0, i1* %"$274pred"
  br label %"B282"
B278:
  %".258" = load i64, i64* %"slot"
  store i64 0, i64* %"slot"
  %".260" = load i64, i64* %"$phi256.1"
  store i64 0, i64* %"$phi256.1"
  %".262" = load i1, i1* %"$254pred"
  store i1 0, i1* %"$254pred"
  br label %"B351"
B282:
  %".265" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  %".266" = load i64, i64* %"slot"
  %".267" = trunc i64 1 to i32
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".265", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268"
  %".272" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268", i32 0, i32 5
  %".273" = getelementptr inbounds [1 x i64], [1 x i64]* %".272", i32 0, i32 0
  %".274" = load i64, i64* %".273", !range !2
  %".275" = insertvalue [1 x i64] undef, i64 %".274", 0
  %".276" = extractvalue [1 x i64] %".275", 0
  %".277" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268", i32 0, i32 6
  %".278" = load [1 x i64], [1 x i64]* %".277"
  %".279" = extractvalue [1 x i64] %".278", 0
  %".280" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".268", i32 0, i32 4
  %".281" = load i32*, i32** %".280"
  %".282" = icmp slt i64 %".266", 0
  %".283" = add i64 %".276", %".266"
  %".284" = select  i1 %".282", i64 %".283", i64 %".266"
  %".285" = mul i64 %".284", 1
  %".286" = add i64 0, %".285"
  %".287" = getelementptr i32, i32* %".281", i64 %".286"
  %".288" = atomicrmw add i32* %".287", i32 %".267" monotonic
  %".289" = load i64, i64* %"slot"
  store i64 0, i64* %"slot"
  br label %"B348"
B348:
  %".292" = load i64, i64* %"slot"
  store i64 0, i64* %"slot"
  %".294" = load i1, i1* %"$274pred"
  store i1 0, i1* %"$274pred"
  br label %"B351"
B350:
  %".297" = load double, double* %"scale"
  store double 0.0, double* %"scale"
  %".299" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  %".301" = load double, double* %"low.1"
  store double 0.0, double* %"low.1"
  %".303" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"counts"
  %".305" = load i64, i64* %"$phi148.1"
  store i64 0, i64* %"$phi148.1"
  %".307" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi146.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi146.0"
  %".309" = load i1, i1* %"$146for_iter.3"
  store i1 0, i1* %"$146for_iter.3"
  ret void
B351:
  br label %"B146"
B0.if:
  br label %"B0.endif"
B0.endif:
  %".42" = fdiv double %".38", %".37"
  %".44" = load double, double* %"scale"
  store double %".42", double* %"scale"
  %".46" = trunc i64 1 to i32
  %".47" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".48" = sext i32 %".47" to i64
  %".49" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".50" = sext i32 %".49" to i64
  %".51" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".52" = sext i32 %".51" to i64
  %".53" = mul i64 %".50", %".52"
  %".54" = add i64 %".53", %".48"
  %".55" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"samples"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".56"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".55", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".56"
  %".60" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".56", i32 0, i32 2
  %".61" = load i64, i64* %".60"
  %".62" = trunc i64 1 to i32
  %".63" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".64" = call i32 @"llvm.nvvm.read.ptx.sreg.nctaid.x"()
  %".65" = sext i32 %".63" to i64
  %".66" = sext i32 %".64" to i64
  %".67" = mul i64 %".65", %".66"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".68"
  %".71" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".68", i32 0, i32 0
  store i64 %".54", i64* %".71"
  %".73" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".68", i32 0, i32 1
  store i64 %".61", i64* %".73"
  %".75" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".68", i32 0, i32 2
  store i64 %".67", i64* %".75"
  %".77" = load {i64, i64, i64}, {i64, i64, i64}* %".68"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".78"
  store {i64, i64, i64} %".77", {i64, i64, i64}* %".78"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".82"
  %".85" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 0
  %".86" = load i64, i64* %".85"
  %".87" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 1
  %".88" = load i64, i64* %".87"
  %".89" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".78", i32 0, i32 2
  %".90" = load i64, i64* %".89"
  store i64 %".86", i64* %".91"
  %".96" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 0
  store i64* %".91", i64** %".96"
  %".98" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 1
  store i64 %".88", i64* %".98"
  %".100" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 2
  store i64 %".90", i64* %".100"
  %".102" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 3
  store i64* %".94", i64** %".102"
  %".104" = sub i64 %".88", %".86"
  %".105" = icmp sgt i64 %".104", 0
  %".106" = icmp sgt i64 %".90", 0
  %".107" = xor i1 %".105", %".106"
  %".108" = icmp eq i64 %".90", 0
  br i1 %".108", label %"B0.endif.if", label %"B0.endif.endif", !prof !1
B0.endif.if:
  ret void
B0.endif.endif:
  br i1 %".107", label %"B0.endif.endif.if", label %"B0.endif.endif.else"
B0.endif.endif.if:
  %".112" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 3
  %".113" = load i64*, i64** %".112"
  store i64 0, i64* %".113"
  br label %"B0.endif.endif.endif"
B0.endif.endif.else:
  %".116" = srem i64 %".104", %".90"
  %".117" = sub i64 0, %".116"
  %".118" = select  i1 %".105", i64 %".116", i64 %".117"
  %".119" = icmp sgt i64 %".118", 0
  %".120" = sdiv i64 %".104", %".90"
  %".121" = select  i1 %".119", i64 1, i64 0
  %".122" = add i64 %".120", %".121"
  %".123" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82", i32 0, i32 3
  %".124" = load i64*, i64** %".123"
  store i64 %".122", i64* %".124"
  br label %"B0.endif.endif.endif"
B0.endif.endif.endif:
  %".127" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".82"
  %".129" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi146.0"
  store {i64*, i64, i64, i64*} %".127", {i64*, i64, i64, i64*}* %"$phi146.0"
  br label %"B146"
B146.if:
  %".147" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".136", i32 0, i32 0
  %".148" = load i64*, i64** %".147"
  %".149" = load i64, i64* %".148"
  %".150" = getelementptr inbounds {i64, i1}, {i64, i1}* %".133", i32 0, i32 0
  store i64 %".149", i64* %".150"
  %".152" = sub nsw i64 %".142", 1
  store i64 %".152", i64* %".141"
  %".154" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".136", i32 0, i32 2
  %".155" = load i64, i64* %".154"
  %".156" = add i64 %".149", %".155"
  %".157" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".136", i32 0, i32 0
  %".158" = load i64*, i64** %".157"
  store i64 %".156", i64* %".158"
  br label %"B146.endif"
B146.endif:
  %".161" = load {i64, i1}, {i64, i1}* %".133"
  store {i64, i1} zeroinitializer, {i64, i1}* %".162"
  store {i64, i1} %".161", {i64, i1}* %".162"
  %".166" = getelementptr inbounds {i64, i1}, {i64, i1}* %".162", i32 0, i32 0
  %".167" = load i64, i64* %".166"
  store {i64, i1} zeroinitializer, {i64, i1}* %".168"
  store {i64, i1} %".161", {i64, i1}* %".168"
  %".172" = getelementptr inbounds {i64, i1}, {i64, i1}* %".168", i32 0, i32 1
  %".173" = load i1, i1* %".172"
  %".175" = load i1, i1* %"$146for_iter.3"
  store i1 %".173", i1* %"$146for_iter.3"
  %".178" = load i64, i64* %"$phi148.1"
  store i64 %".167", i64* %"$phi148.1"
  %".180" = load i1, i1* %"$146for_iter.3"
  br i1 %".180", label %"B148", label %"B350"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.nctaid.x"()

declare double @"__nv_floor"(double %".1")

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, double*, i64, i64, double, double, i8*, i8*, i64, i64, i32*, i64, i64)* @"_ZN5bench6corpus5numba7kernels9histogramB2v7B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi1E1C7mutable7alignedEdd5ArrayIiLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ !"branch_weights", i32 1, i32 99 }
!2 = !{ i64 0, i64 9223372036854775807 }
!3 = !{ void (i8*, i8*, i64, i64, double*, i64, i64, double, double, i8*, i8*, i64, i64, i32*, i64, i64)* @"_ZN5bench6corpus5numba7kernels9histogramB2v7B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi1E1C7mutable7alignedEdd5ArrayIiLi1E1C7mutable7alignedE", !"kernel", i32 1 }